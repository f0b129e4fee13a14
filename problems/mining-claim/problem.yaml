format: 1
title: {en: A Mining Claim, ko: 네 칸짜리 광구}
aliases: [14500]
tags: [brute-force, implementation, backtracking]
difficulty: 3
order: 215
show_tests: true
# A depth-first search from every cell makes 13 million calls, which is too many for Python's usual allowance.
limits: {time: 2s, memory: 512MiB, languages: {python: {time: 18s}}}
vars: {N: 4..500, M: 4..500}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", values: 1..1000}
legend:
  cells: {en: the tonnes of ore under that cell, ko: 그 칸에 묻힌 광석의 양(톤)}
reference: {file: solve.cpp}
samples:
  - input: |
      4 5
      1 2 1 1 3
      2 8 9 7 1
      1 1 6 2 1
      4 1 1 1 5
    output: |
      30
    note:
      en: Claim the 8, 9 and 7 in the second row, and the 6 below the 9.
      ko: 둘째 행의 8, 9, 7과 9 아래의 6을 고른다.
  - input: |
      4 4
      9 1 1 1
      2 9 1 1
      1 1 9 1
      1 1 1 9
    output: |
      21
    note:
      en: The cells with 9 touch only at corners, so a claim can have at most two of them. The best has the first two, the 2 that joins them, and a 1.
      ko: 9가 적힌 칸은 꼭짓점에서만 닿아 있어서 한 광구에 두 개까지만 넣을 수 있다. 위쪽의 9 두 개와 그 둘을 잇는 2, 그리고 1 하나를 고르는 것이 가장 좋다.
tests:
  # Each of the 19 shapes is the only best claim once, and touches the last row and column.
  - {input: "4 5\n3 2 3 2 6\n3 3 3 1 7\n1 3 1 1 6\n2 2 1 2 7\n"}
  - {input: "5 4\n2 2 1 2\n1 1 1 3\n3 2 1 1\n1 1 7 7\n1 1 7 7\n"}
  - {input: "4 5\n2 2 1 2 2\n1 1 2 8 8\n2 3 3 9 3\n3 3 2 8 2\n"}
  - {input: "5 4\n1 2 2 3\n1 1 2 1\n3 2 7 7\n3 2 2 6\n3 1 2 7\n"}
  - {input: "4 5\n2 2 3 2 3\n2 2 1 3 3\n2 2 7 8 8\n1 2 6 3 2\n"}
  - {input: "5 4\n2 3 2 2\n1 1 3 1\n3 3 2 2\n1 7 8 8\n3 3 9 1\n"}
  - {input: "4 5\n3 2 1 1 3\n1 2 2 1 1\n3 3 6 9 8\n1 1 2 2 7\n"}
  - {input: "5 4\n2 3 1 3\n2 2 3 3\n2 2 2 2\n2 2 1 1\n9 8 7 6\n"}
  - {input: "4 5\n2 2 3 3 3\n2 1 2 3 3\n3 1 8 8 3\n3 3 2 7 6\n"}
  - {input: "5 4\n2 3 2 2\n3 2 2 2\n3 3 9 2\n2 2 8 8\n3 2 7 1\n"}
  - {input: "4 5\n3 1 1 2 2\n2 3 1 8 3\n3 2 1 6 7\n3 3 2 2 7\n"}
  - {input: "5 4\n3 2 3 3\n1 1 3 1\n3 3 7 2\n1 1 6 1\n1 2 9 9\n"}
  - {input: "4 5\n2 2 3 3 1\n3 1 1 3 2\n1 2 8 2 2\n1 3 6 8 8\n"}
  - {input: "5 4\n3 2 2 1\n2 2 3 3\n3 2 2 6\n1 3 8 6\n2 1 9 3\n"}
  - {input: "4 5\n1 2 3 3 3\n1 2 3 3 8\n2 2 1 8 9\n2 3 2 2 8\n"}
  - {input: "5 4\n2 1 2 2\n2 2 1 2\n1 1 3 8\n2 1 2 7\n1 2 9 6\n"}
  - {input: "4 5\n1 2 2 1 3\n2 2 2 3 2\n3 3 3 8 8\n1 1 6 9 3\n"}
  - {input: "5 4\n2 2 3 3\n3 1 1 1\n2 3 2 3\n1 3 9 1\n1 9 9 9\n"}
  - {input: "4 5\n3 3 1 2 2\n1 2 1 3 2\n3 2 3 2 9\n1 1 8 7 9\n"}
  # A T with its middle in the first row, and one with its middle in the first column.
  - {input: "4 4\n9 6 6 1\n3 6 2 1\n1 3 1 2\n3 2 1 2\n"}
  - {input: "4 4\n7 3 3 1\n6 6 2 3\n9 1 1 3\n1 2 1 1\n"}
  - {family: weights, size: [row, column, 30x40]}
  - {family: fill, size: 5x6, invert: [false, true]}
  - {family: weights, size: max}
