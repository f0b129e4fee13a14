format: 1
title: {en: A Rising Melody, ko: 높아지는 선율}
aliases: [1937]
tags: [dynamic-programming, memoization, dfs]
difficulty: 3
order: 234
show_tests: true
limits: {time: 2s, memory: 256MiB}
vars: {N: 1..500}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", values: 1..1000000}
legend:
  cells: {en: the pitch of that key, ko: 그 건반의 음높이}
reference: {file: solve.cpp}
samples:
  - input: |
      3
      4 5 6
      3 9 7
      8 2 1
    output: |
      6
    note:
      en: The longest melody is 3, 4, 5, 6, 7, 9. It does not start on the lowest key, from which at most 3 notes can be played.
      ko: 가장 긴 선율은 3, 4, 5, 6, 7, 9이다. 가장 낮은 건반에서 시작하면 많아야 세 음밖에 연주하지 못한다.
  - input: |
      2
      7 7
      7 7
    output: |
      1
    note:
      en: No key is higher than another, so a melody ends after its first note.
      ko: 음높이가 모두 같으므로 어디서 시작해도 한 음으로 끝난다.
tests:
  - {family: fill, size: min}
  - {family: weights, size: [3, 6, 10], with: 1..5}
  - {family: weights, size: [4, 9, 40]}
  - {family: slope, path: spiral, size: 7, invert: [false, true]}
  # Very many melodies, all of them short.
  - {family: slope, path: diagonal, size: 100}
  # A melody of 20,000 notes with no shortcut, for deep recursion.
  - {family: slope, path: serpentine, thickness: 1, size: 200}
  - {family: weights, size: max}
  # One melody uses every key.
  - {family: slope, path: spiral, size: max}
