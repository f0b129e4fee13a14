format: 1
title: {en: The Long Sledge, ko: 긴 썰매}
aliases: [17070]
tags: [dynamic-programming, state]
difficulty: 3
order: 205
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 3..16}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", cells: {"0": free, "1": wall}}
points:
  back: {row: 1, col: 1, cell: free, base: 1}
  front: {row: 1, col: 2, cell: free, base: 1}
legend:
  free: {en: open snow, ko: 눈밭}
  wall: {en: a tree, ko: 나무}
  back: {en: the back of the sledge, ko: 썰매의 뒤쪽 끝}
  front: {en: the front of the sledge, ko: 썰매의 앞쪽 끝}
reference: {file: solve.cpp}
# The reference fails if the answer is greater than the statement allows.
promise: {file: solve.cpp}
samples:
  - input: |
      4
      0 0 0 1
      0 0 0 0
      0 1 0 0
      0 0 0 0
    output: |
      2
    note:
      en: >-
        The front can go by (2, 3) and (3, 4), or by (2, 3) and (3, 3). If it first moves right to (1, 3),
        it is stuck: the tree at (1, 4) bars both the move right and the diagonal move.
      ko: >-
        앞쪽 끝이 (2, 3)과 (3, 4)를 거치거나 (2, 3)과 (3, 3)을 거쳐 갈 수 있다. 먼저 오른쪽의 (1, 3)으로 가면 (1, 4)의 나무 때문에
        오른쪽으로도 대각선으로도 갈 수 없다.
  - input: |
      3
      0 0 0
      0 1 0
      0 0 0
    output: |
      0
    note:
      en: The tree bars the diagonal move. The front can move right to (1, 3), but a sledge that faces right cannot move down.
      ko: 나무 때문에 대각선으로는 갈 수 없다. 오른쪽의 (1, 3)으로 갈 수는 있지만, 오른쪽을 향한 썰매는 아래로 갈 수 없다.
tests:
  - {family: fill, size: [3, 7, 13]}
  - {input: "3\n0 0 0\n0 0 0\n0 0 1\n"}
  - {input: "5\n0 0 1 0 0\n1 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n"}
  - {family: random, size: [5, 6, 8, 10], density: 0.1, want: answer > 2 and count(wall) > 2}
  - {family: random, size: max, density: 0.12, want: answer > 0}
  - {family: random, size: max, density: 0.03, want: answer > 700000}
  # Millions of runs end just before the last cell.
  - {family: fill, size: max, ends: {last: wall}}
