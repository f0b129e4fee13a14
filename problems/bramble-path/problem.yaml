format: 1
title: {en: Through the Brambles, ko: 덤불 헤치기}
aliases: [swea-1249, swea-av15qrx6apscfayd]
tags: [dijkstra, shortest-path, multi-case]
difficulty: 3
order: 195
limits: {time: 2s, memory: 256MiB}
cases: {count: 1..10, total_cells: 50000}
vars: {N: 2..100}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: "", values: 0..9}
points:
  start: {row: 0, col: 0, cell: 0}
  goal: {row: N-1, col: N-1, cell: 0}
legend:
  cells: {en: the minutes needed to clear that cell, ko: 그 칸의 덤불을 베는 데 걸리는 시간(분)}
  start: {en: the gate, ko: 입구}
  goal: {en: the well, ko: 우물}
terrain: {open: 0, blocked: 9}
reference: {use: cheapest_path, from: start, to: goal, moves: orthogonal, start: free, unreachable: -1}
output: "#{case} {answer}"
brute_force_cells: 600
samples:
  - input: |
      2
      3
      027
      516
      830
      2
      04
      00
    output: |
      #1 6
      #2 0
    note:
      en: In the first orchard, going right, down, down and right takes 2 + 1 + 3 minutes. In the second, going down and then right needs no clearing.
      ko: 첫 번째 과수원에서는 오른쪽, 아래, 아래, 오른쪽 순서로 가면 2 + 1 + 3분이 걸린다. 두 번째 과수원에서는 아래로 간 뒤 오른쪽으로 가면 벨 덤불이 없다.
  - input: |
      1
      5
      08010
      08080
      01080
      88881
      88880
    output: |
      #1 3
    note:
      en: The best path goes down two, right two, up two, right two and down four, and clears three cells of 1 minute each. A path that only goes down and right takes at least 10 minutes.
      ko: 아래로 두 칸, 오른쪽으로 두 칸, 위로 두 칸, 오른쪽으로 두 칸, 아래로 네 칸 가면 1분짜리 칸 세 개만 베면 된다. 아래와 오른쪽으로만 가면 적어도 10분이 걸린다.
tests:
  - {family: exhaustive, max_cells: 4}
  - {family: weights, size: [4, 7], shape: noise, cases: max}
  - {family: serpentine, size: 9, terrain: {open: 0..1}, transpose: [false, true]}
  - {family: edges, size: 7, density: 0}
  - {family: maze, size: 21, loops: 0.05, terrain: {open: 0..1, blocked: 7..9}, cases: 3}
  - {family: serpentine, size: 45, terrain: {open: 0..1}}
  - {family: fill, size: max, with: 9}
  - {family: random, size: max, density: 0.5, terrain: {blocked: 1}}
  - {family: weights, size: max, shape: noise, cases: 5}
