format: 1
title: {en: The Deepest Sounding, ko: 가장 깊은 곳}
aliases: [2566]
tags: [implementation]
difficulty: 1
order: 3
show_tests: true
limits: {time: 1s, memory: 128MiB}
input:
  - grid: {rows: 9, cols: 9, separator: " ", values: 0..99}
legend:
  cells: {en: the depth of the water, ko: 수심}
reference: {file: solve.cpp}
checker: {file: check.cpp, protocol: kattis}
samples:
  - input: |
      24 28 32 36 40 44 48 44 40
      29 34 39 41 46 51 53 50 47
      34 40 43 46 52 55 74 56 51
      29 33 37 41 45 49 53 49 45
      24 29 34 36 41 46 48 45 42
      19 25 28 31 37 40 43 41 36
      14 18 22 26 30 34 38 34 30
      9 14 19 21 26 31 33 30 27
      4 10 13 16 22 25 28 26 21
    output: |
      74
      3 7
    note:
      en: The greatest depth is 74, the seventh number of the third row.
      ko: 가장 깊은 곳은 3행 7열이고, 수심은 74이다.
  - input: |
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 12 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 9 0 0 0 0
      12 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
    output: |
      12
      2 8
    note:
      en: Two cells have the depth 12, so `6 1` is also accepted as the second line.
      ko: 수심이 12인 칸이 두 개이므로 둘째 줄에 `6 1`을 출력해도 정답이다.
tests:
  - {family: fill, size: max, invert: [false, true]}
  - {family: weights, size: max, shape: ramp, flip: [none, rows, cols, both]}
  - {family: weights, size: max, with: [0..1, 0..12, 0..99, 90..99]}
  - input: |
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 1
  - input: |
      99 98 98 98 98 98 98 98 98
      98 98 98 98 98 98 98 98 98
      98 98 98 98 98 98 98 98 98
      98 98 98 98 98 98 98 98 98
      98 98 98 98 98 98 98 98 98
      98 98 98 98 98 98 98 98 98
      98 98 98 98 98 98 98 98 98
      98 98 98 98 98 98 98 98 98
      98 98 98 98 98 98 98 98 98
