format: 1
title: {en: Quiet Pitches, ko: 조용한 야영 자리}
aliases: [programmers-120866]
tags: [implementation, function]
difficulty: 1
order: 7
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 1..100}
input:
  - line: N
  - grid: {name: board, rows: N, cols: N, separator: " ", cells: {"0": free, "1": generator}}
function:
  convention: programmers
  signature: int solution(int[][] board)
legend:
  free: {en: an empty pitch, ko: 빈자리}
  generator: {en: a generator, ko: 발전기}
terrain: {open: free, blocked: generator}
reference: {file: solve.cpp}
brute_force_cells: 900
samples:
  - input: "[[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0]]"
    output: "4"
    note:
      en: The generator in the corner makes 4 cells noisy, and the other one 9. One cell is noisy because of both, so 16 - 12 = 4 are quiet.
      ko: 구석의 발전기 때문에 4칸이, 다른 발전기 때문에 9칸이 시끄럽다. 그중 한 칸이 겹치므로 조용한 칸은 16 - 12 = 4개이다.
  - input: "[[0, 0, 0], [1, 1, 0], [0, 0, 0]]"
    output: "0"
    note:
      en: Every other cell touches the generator in the centre.
      ko: 나머지 칸이 모두 가운데 발전기와 맞닿아 있다.
tests:
  - {family: fill, size: min, invert: [false, true]}
  - {input: "2\n0 0\n0 1\n"}
  - {input: "5\n1 0 0 0 1\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n1 0 0 0 1\n"}
  - {family: random, size: [5, 8, 13, 30], density: [0.06, 0.2], want: answer > 0}
  - {family: random, size: max, density: [0, 0.08, 1]}
