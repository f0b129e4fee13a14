format: 1
title: {en: Star Camera, ko: 별 사진}
aliases: [swea-2001, swea-av5pzockaigdfauq]
tags: [brute-force, prefix-sum, multi-case]
difficulty: 1
order: 8
show_tests: true
limits: {time: 1s, memory: 256MiB}
cases: {count: 1..10}
vars: {N: 5..15, M: 2..N}
input:
  - line: N M
  - grid: {rows: N, cols: N, separator: " ", values: 0..30}
legend:
  M: {en: the side of the photo, ko: 사진의 한 변의 길이}
  cells: {en: the number of stars in that cell, ko: 그 칸에 있는 별의 수}
reference: {file: solve.cpp}
brute_force_cells: 2250
samples:
  - input: |
      1
      5 2
      0 1 0 2 0
      3 20 0 1 1
      0 2 1 0 4
      1 0 5 8 7
      2 1 0 6 9
    output: |
      #1 30
    note:
      en: The bottom right corner has 8 + 7 + 6 + 9 = 30 stars. A photo that includes the 20 has at most 25.
      ko: 오른쪽 아래 구석을 찍으면 8 + 7 + 6 + 9 = 30개이다. 20이 들어가도록 찍으면 많아야 25개이다.
  - input: |
      2
      5 5
      1 0 0 0 2
      0 0 0 0 0
      0 0 3 0 0
      0 0 0 0 0
      4 0 0 0 5
      5 4
      1 0 0 0 2
      0 0 0 0 0
      0 0 3 0 0
      0 0 0 0 0
      4 0 0 0 5
    output: |
      #1 15
      #2 8
    note:
      en: The first photo takes in the whole chart. The second can include the middle cell and only one corner, for 3 + 5 = 8.
      ko: 첫 번째 사진에는 성도 전체가 담긴다. 두 번째 사진에는 가운데 칸과 구석 하나만 담을 수 있으므로 3 + 5 = 8개이다.
tests:
  - {family: fill, size: min, cases: 1}
  - {family: weights, size: [5..7, any], cases: max}
  - {family: weights, shape: ramp, size: 8, vars: {M: 3}, flip: [none, rows, cols, both]}
  - {family: random, size: any, density: 0.05, vars: {M: 2..4}, cases: max}
  - {family: fill, size: max, invert: true, vars: {M: 15}}
  - {family: weights, size: max, cases: max}
