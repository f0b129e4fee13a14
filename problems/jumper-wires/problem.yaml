format: 1
title: {en: Jumper Wires, ko: 기판의 점퍼선}
aliases: [17472]
tags: [components, spanning-tree, implementation]
difficulty: 4
order: 274
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 1..10, M: 1..10}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": bare, "1": copper}}
require:
  - N*M >= 3
  - that: 2 <= components(copper) <= 6
    says: {en: The board has from 2 to 6 pads., ko: 패드는 2개 이상 6개 이하이다.}
legend:
  bare: {en: a bare cell, ko: 빈칸}
  copper: {en: copper, ko: 구리}
terrain: {open: copper, blocked: bare}
reference: {file: solve.cpp}
samples:
  - input: |
      4 6
      1 1 0 0 0 1
      0 0 0 0 0 1
      0 0 0 0 0 0
      1 1 1 0 0 1
    output: |
      7
    note:
      en: >-
        Join the two upper pads with a wire of length 3, the two left pads with one of length 2, and the two lower pads with one of length 2.
        The two right pads are only one cell apart, so they cannot be joined directly.
      ko: 위쪽 두 패드를 길이 3, 왼쪽 두 패드를 길이 2, 아래쪽 두 패드를 길이 2인 점퍼선으로 잇는다. 오른쪽 두 패드는 한 칸만 떨어져 있어 직접 이을 수 없다.
  - input: |
      3 5
      1 0 0 0 1
      0 0 1 0 0
      0 0 1 0 0
    output: |
      -1
    note:
      en: A wire can join the two pads in the top row. It only passes beside the third pad, which no wire can reach.
      ko: 첫째 행의 두 패드는 이을 수 있다. 그러나 이 점퍼선은 세 번째 패드의 옆을 지나갈 뿐이고, 세 번째 패드에 닿는 점퍼선은 놓을 수 없다.
tests:
  - {input: "1 3\n1 0 1\n"}
  - {input: "4 1\n1\n0\n0\n1\n"}
  - {input: "1 10\n1 0 0 0 0 0 0 0 0 1\n"}
  - {input: "10 1\n1\n0\n0\n1\n0\n0\n1\n0\n0\n1\n"}
  # Every pad has a wire, but the two pairs cannot be joined.
  - {input: "2 8\n1 0 0 1 0 0 0 0\n0 0 0 0 1 0 0 1\n"}
  # A wire cannot pass over a pad that is too near.
  - {input: "1 6\n1 0 1 0 0 1\n"}
  # Two wires have to cross.
  - input: |
      5 7
      0 0 1 0 0 0 0
      0 0 0 0 0 0 0
      1 0 0 0 0 0 1
      0 0 0 0 0 0 1
      0 0 1 0 0 0 1
  # The line from one arm of a pad meets its other arm.
  - input: |
      4 9
      1 0 0 1 0 0 0 0 1
      1 0 0 1 0 0 0 0 0
      1 1 1 1 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
  # A pad inside another, too near it on one side.
  - input: |
      8 9
      1 1 1 1 1 1 1 1 1
      1 0 0 0 0 0 0 0 1
      1 0 0 0 1 0 0 0 1
      1 0 0 0 0 0 0 0 1
      1 0 0 0 0 0 0 0 1
      1 0 0 0 0 0 0 0 1
      1 1 1 1 1 1 1 1 1
      0 0 0 0 0 0 0 0 0
  - {family: islands, size: [6x8, 8x6], islands: [3, 4], area: 5, want: answer > 0}
  - {family: islands, size: max, islands: [4, 5, 6], area: [4, 10], want: answer > 0}
  - {family: islands, size: max, islands: 6, area: 6, best_of: 60}
  - {family: islands, size: max, islands: 6, area: 12, want: answer == -1}
  # There are 30 possible wires, and so about a billion sets of them.
  - input: |
      10 10
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
      1 0 0 1 0 0 1 0 0 1
