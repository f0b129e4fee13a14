format: 1
title: {en: A Belt of Five Stars, ko: 다섯 별의 띠}
aliases: [2615]
tags: [brute-force, implementation]
difficulty: 2
order: 105
show_tests: true
limits: {time: 1s, memory: 128MiB}
input:
  - grid: {rows: 19, cols: 19, separator: " ", cells: {"0": dark, "1": blue, "2": red}}
promise: {file: promise.cpp}
legend:
  dark: {en: no star, ko: 별이 없는 칸}
  blue: {en: a blue star, ko: 푸른 별}
  red: {en: a red star, ko: 붉은 별}
terrain: {open: dark, blocked: blue red}
reference: {file: solve.cpp}
brute_force_cells: 361
samples:
  - input: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 1 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 1 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0
      0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    output: |
      2
      7 3
    note:
      en: Five red stars rise from row 7, column 3 to row 3, column 7. The leftmost of them is also the lowest. The blue line in row 5 has only four stars.
      ko: 7행 3열부터 3행 7열까지 붉은 별 다섯 개가 비스듬히 놓여 있다. 이 중 가장 왼쪽 별은 가장 아래에 있는 별이다. 5행의 푸른 별은 네 개뿐이다.
  - input: |
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    output: |
      0
    note:
      en: The blue line has six stars, so no part of it is a belt. The five red stars in column 4 have a gap between them.
      ko: 푸른 별은 여섯 개가 이어져 있으므로 그 일부도 띠가 아니다. 4열의 붉은 별 다섯 개는 중간이 끊어져 있다.
tests:
  - {family: fill, size: max}
  # The arguments are the colour of the belt, the row and column of its first star, and its direction.
  - {generator: gen.cpp, arguments: ["1 1 1 right", "2 19 15 right", "2 1 1 down", "1 15 19 down", "2 15 1 down"]}
  - {generator: gen.cpp, arguments: ["1 1 1 falling", "2 15 15 falling", "1 19 1 rising", "2 5 15 rising"]}
  - {generator: gen.cpp, arguments: ["1 8 2 right", "2 2 9 down", "2 14 14 falling", "1 6 14 rising", "1 18 2 rising"]}
  - {generator: gen.cpp, arguments: "0 1 1 right", count: 2}
  # Lines that would have five stars if they went on at the opposite edge.
  - input: |
      0 0 0 0 0 0 0 2 0 0 0 1 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 2 0 0 1 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1
      1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      2 2 2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 2 0 0 0 0 0 0 1 0 0 0 0
      0 0 0 0 0 0 0 2 0 0 0 0 0 1 0 0 0 0 0
      0 0 0 0 0 0 0 2 0 0 0 0 1 0 0 0 0 0 0
  # A belt with a star of its colour at the opposite edge, and a line of six through its first star.
  - input: |
      1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
      1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
