format: 1
title: {en: Solar Roof, ko: 옥상의 태양광 패널}
aliases: [1915]
tags: [dynamic-programming]
difficulty: 3
order: 202
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {N: 1..1000, M: 1..1000}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: "", cells: {"0": shade, "1": sun}}
legend:
  shade: {en: a shaded cell, ko: 그늘진 칸}
  sun: {en: a sunny cell, ko: 볕이 드는 칸}
terrain: {open: sun, blocked: shade}
reference: {file: solve.cpp}
brute_force_cells: 1200
samples:
  - input: |
      4 5
      01110
      11111
      01111
      11011
    output: |
      9
    note:
      en: The top three rows and the middle three columns form a sunny square with sides of 3.
      ko: 위쪽 세 행과 가운데 세 열이 한 변의 길이가 3인 정사각형을 이루고, 그 안에는 모두 볕이 든다.
  - input: |
      2 4
      1111
      0000
    output: |
      1
    note:
      en: The top row is a rectangle of 4 cells, but the largest square in it is one cell.
      ko: 위쪽 행은 네 칸짜리 직사각형이지만, 그 안에 들어가는 정사각형은 한 칸짜리뿐이다.
  - input: |
      2 2
      00
      00
    output: |
      0
    note:
      en: The whole roof is shaded.
      ko: 옥상 전체가 그늘이다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {input: "3 2\n00\n00\n10\n"}
  - {input: "3 3\n011\n111\n111\n"}
  - {input: "3 4\n0000\n0011\n0011\n"}
  - {family: random, size: [6x9, 10x7, 30x40], density: 0.15}
  - {family: diagonal, size: 20x25, spacing: 9, flip: [none, cols]}
  - {family: random, size: [row, column]}
  - {family: fill, size: max}
  - {family: random, size: max, density: [0.0001, 0.2]}
