format: 1
title: {en: Crop Rotation, ko: 돌려짓기}
aliases: [programmers-12913]
tags: [dynamic-programming, function]
difficulty: 2
order: 154
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 1..100000}
input:
  - line: N
  - grid: {name: land, rows: N, cols: 4, separator: " ", values: 1..100}
function:
  convention: programmers
  signature: int solution(int[][] land)
legend:
  cells: {en: the profit from that column's crop in that row's season, ko: 그 행의 철에 그 열의 작물을 심어 얻는 이익}
reference: {file: solve.cpp}
brute_force_cells: 40
samples:
  - input: "[[5, 1, 6, 2], [2, 1, 9, 3], [7, 2, 4, 1]]"
    output: "21"
    note:
      en: Crops 0, 2 and 0 give 5 + 9 + 7 = 21. Starting with the 6 would rule out the 9 in the next season.
      ko: 0번, 2번, 0번 작물을 차례로 심으면 5 + 9 + 7 = 21을 얻는다. 첫 철에 6을 고르면 다음 철에 9를 고를 수 없다.
  - input: "[[4, 8, 8, 1], [1, 7, 2, 2]]"
    output: "15"
    note:
      en: Crops 1 and 2 are equally good in the first season. Crop 2 lets crop 1 follow it, for 8 + 7 = 15.
      ko: 첫 철에는 1번과 2번 작물의 이익이 같다. 2번을 심어야 다음 철에 1번을 심어 8 + 7 = 15를 얻는다.
tests:
  - {input: "1\n1 1 1 100\n"}
  - {family: weights, size: [1x4, 2x4, 3x4, 6x4, 10x4]}
  - {family: weights, size: 9x4, with: 1..3}
  - {family: weights, size: [60x4, 900x4], shape: skewed}
  - {family: weights, size: 200x4, shape: ramp}
  - {family: fill, size: max, invert: true}
  - {family: weights, size: max}
