format: 1
title: {en: Three Screens, ko: 가림막 세 개}
aliases: [18428]
tags: [brute-force, backtracking]
difficulty: 2
order: 165
show_tests: true
limits: {time: 2s, memory: 256MiB}
vars: {N: 3..6}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", cells: {X: free, S: sheet, T: torch}, markers: {torch: 1..5, sheet: 1..30}}
require:
  - that: count(free) >= 3
    says: {en: There are at least 3 empty cells., ko: 빈칸은 3개 이상이다.}
legend:
  free: {en: an empty cell, ko: 빈칸}
  sheet: {en: a sheet of photographic paper, ko: 인화지}
  torch: {en: a torch, ko: 전등}
terrain: {open: free, blocked: free}
reference: {file: solve.cpp}
samples:
  - input: |
      4
      X T X S
      T X S X
      X S X X
      S X X X
    output: |
      YES
    note:
      en: A screen in row 2, column 2 stops one beam of each torch. Put the other two in row 1, column 3 and in row 3, column 1. Rows and columns are counted from 1.
      ko: 2행 2열의 가림막 하나로 두 전등의 빛줄기를 하나씩 막는다. 나머지 두 개는 1행 3열과 3행 1열에 세운다. 행과 열은 1부터 센다.
  - input: |
      4
      X T X S
      T X S X
      X S X T
      X X X X
    output: |
      NO
    note:
      en: >-
        Five beams would reach a sheet. A screen in row 2, column 2 stops two of them. The other three need a screen each, in row 1, column 3,
        in row 3, column 3 and in row 2, column 4. That is one too many.
      ko: >-
        빛줄기 다섯 개가 인화지에 닿는다. 그중 둘은 2행 2열의 가림막 하나로 막을 수 있지만, 나머지 셋은 1행 3열, 3행 3열, 2행 4열에 하나씩
        세워야 하므로 가림막이 하나 모자란다.
  - input: |
      3
      T S X
      X X X
      X X X
    output: |
      NO
    note:
      en: The sheet is next to the torch, so there is no cell between them for a screen.
      ko: 인화지가 전등 바로 옆에 있어서 둘 사이에 가림막을 세울 칸이 없다.
tests:
  # No screen is needed; then there are only three empty cells.
  - {input: "3\nT X X\nX S X\nX X X\n"}
  - {input: "3\nT X S\nX S S\nS S X\n"}
  # A torch next to a sheet, on each side of it.
  - {input: "3\nX X X\nX X X\nX S T\n"}
  - {input: "3\nX X S\nX X T\nX X X\n"}
  - {input: "3\nX X X\nT X X\nS X X\n"}
  # Beams across the whole room.
  - {input: "6\nT X X X X S\nX X X X X X\nX X X X X X\nX X X X X X\nX X X X X X\nS X X X X T\n"}
  - {input: "6\nS X X X X T\nX X X X X X\nX X X X X X\nX X X X X X\nX X X X X X\nS X X X X T\n"}
  # Three screens are enough only if some stand where two beams cross.
  - {input: "5\nX X X T X\nT X S X T\nX X X S X\nX X X X X\nX X X X S\n"}
  - {input: "5\nX T X S X\nX X X X S\nS X X T X\nX S X X X\nX X X X X\n"}
  - {input: "6\nX S X X S X\nS X X T X X\nX T X X X S\nX X X X X X\nT X X X T X\nX X X X X X\n"}
  - {input: "6\nX X X T X T\nX X X X X X\nX X T X X S\nX S X X T X\nX X X X T X\nX S S S X X\n"}
  # Four screens would be enough.
  - {input: "5\nX X S X X\nX X X X X\nS X T X S\nX X X X X\nX X S X X\n"}
  - {input: "5\nS X X T X\nX T X X S\nT X S X X\nX X X X X\nX S X X X\n"}
  - {input: "6\nX X X T X X\nS S X X X T\nX X X S X X\nX X X X X X\nT X X X X S\nT X X T X X\n"}
  # The most sheets.
  - {input: "6\nS S S S S S\nS S S S S S\nS S S S S S\nS S S S S S\nS S S S X X\nS S X X T T\n"}
  - {input: "6\nS S S S S S\nS S S S S S\nS S S S S S\nS S S S S S\nS S S S S X\nS X X X X T\n"}
