format: 1
title: {en: The Rising Wrestler, ko: 씨름판의 신인}
aliases: [16236]
tags: [simulation, bfs, shortest-path]
difficulty: 3
order: 252
show_tests: true
limits: {time: 2s, memory: 512MiB}
vars: {N: 2..20}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", cells: {"0": free, 1..6: rival, "9": start}, markers: {start: 1}}
legend:
  N: {en: the number of rows and of columns, ko: 행과 열의 수}
  free: {en: an empty cell, ko: 빈 칸}
  rival: {en: a rival of that level, ko: 그 등급의 상대}
  start: {en: the newcomer, ko: 신인}
terrain: {open: free, blocked: rival}
reference: {file: solve.cpp}
samples:
  - input: |
      3
      0 1 0
      1 9 3
      0 0 2
    output: |
      6
    note:
      en: >-
        Both rivals of level 1 are one move away, so the newcomer takes the upper one first. He beats the other after 3 seconds in all, and
        rises to level 3. The rival of level 2 is three more moves away. He cannot beat the rival of level 3.
      ko: >-
        1등급 상대 둘이 모두 한 칸 거리에 있으므로 위쪽 상대부터 이긴다. 3초에 나머지 한 명을 이기고 3등급이 된다. 2등급 상대까지는
        3초가 더 걸린다. 3등급 상대는 이길 수 없다.
  - input: |
      3
      9 2 1
      3 4 0
      1 0 5
    output: |
      2
    note:
      en: He passes the rival of his own level, and beats the one in the top right corner. Stronger rivals block every way to the bottom left corner.
      ko: 같은 등급인 상대의 칸을 지나 오른쪽 위 구석의 상대를 이긴다. 왼쪽 아래 구석으로 가는 길은 더 강한 상대들이 모두 막고 있다.
  - input: |
      2
      9 0
      0 2
    output: |
      0
    note:
      en: The only rival is not of a lower level, so he never moves.
      ko: 하나뿐인 상대의 등급이 더 낮지 않으므로 움직이지 않는다.
tests:
  - {input: "2\n0 0\n0 9\n"}
  # After the first win, the only way on is back through the starting cell.
  - {input: "3\n1 9 0\n6 6 1\n0 0 0\n"}
  # A search in the order up, left, right, down meets the lower left rival before the one to the right.
  - {input: "5\n0 0 9 0 1\n0 1 0 0 0\n0 0 0 0 0\n1 0 0 0 0\n0 0 0 0 0\n"}
  - {family: fill, size: [4, 6], with: free rival.1 rival.2 rival.3, count: 2, want: answer > 10}
  - {family: random, size: [7, 10], density: 0.6, count: 2, want: answer > 50}
  - {family: serpentine, size: 11, terrain: {open: free rival.1, blocked: rival.6}}
  # The level passes 9, which is also the number that marks the start.
  - {family: fill, size: max, with: [rival.1, rival], want: answer > 300}
  - {family: random, size: max, density: [0.15, 0.5], best_of: 6}
  - {family: serpentine, size: max, terrain: {blocked: rival.6}, ends: {first: start, last: rival.1}}
