format: 1
title: {en: Knight Moves, ko: 나이트처럼 뛰는 개구리}
aliases: [7562]
tags: [bfs, shortest-path, multi-case]
difficulty: 2
order: 135
limits: {time: 1s, memory: 256MiB}
cases: {count: 1..20}
vars: {L: 4..300}
input:
  - line: L
  - board: {rows: L, cols: L}
  - line: sr sc
  - line: tr tc
points:
  start: {row: sr, col: sc}
  goal: {row: tr, col: tc}
legend:
  L: {en: the number of tiles along each side of the table, ko: 탁자 한 변에 놓인 타일의 수}
  start: {en: the frog's first tile, ko: 개구리가 출발하는 타일}
  goal: {en: the tile with the coin, ko: 동전이 놓인 타일}
reference: {use: shortest_path, from: start, to: goal, moves: knight, through: [free], count: moves, unreachable: -1}
brute_force_cells: 2000
samples:
  - input: |
      2
      5
      0 0
      3 3
      6
      4 1
      4 1
    output: |
      2
      0
    note:
      en: In the first case the frog hops to (1, 2) and then to (3, 3). In the second it starts on the coin.
      ko: 첫 번째 케이스에서는 (1, 2)를 거쳐 (3, 3)으로 뛴다. 두 번째 케이스에서는 처음부터 동전 위에 있다.
  - input: |
      2
      5
      0 0
      0 3
      4
      0 0
      0 3
    output: |
      3
      5
    note:
      en: On the larger table the frog can go by (1, 2) and (2, 4). The smaller one has no column 4, and a shortest way goes by (1, 2), (2, 0), (3, 2) and (1, 1).
      ko: 큰 탁자에서는 (1, 2), (2, 4)를 거치면 된다. 작은 탁자에는 4번 열이 없어서 (1, 2), (2, 0), (3, 2), (1, 1)을 거치는 것이 가장 빠른 방법 중 하나이다.
tests:
  - {family: fill, size: min, points: corners, cases: 1}
  - {family: exhaustive, max_cells: 16}
  - {family: fill, size: [5, 6..10], points: random, cases: max}
  - {family: fill, size: 8, vars: {sr: 0, sc: 0, tr: 1, tc: 1}}
  - {family: fill, size: 9, vars: {sr: 3, sc: 3, tr: 5, tc: 5}}
  - {family: fill, size: 11..40, points: random, cases: max}
  - {family: fill, size: any, points: [same, corners, random], cases: max}
  - {family: fill, size: max, vars: {sr: 0, sc: L-1, tr: [0, L-1], tc: 0}}
  - {family: fill, size: max, vars: {sr: L-1, sc: L-1, tr: [0, L-2], tc: L-2}}
  - {family: fill, size: max, points: [random, corners], cases: max}
