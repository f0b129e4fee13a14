format: 1
title: {en: Rubber Boots, ko: 장화를 신으면}
aliases: [17836]
tags: [bfs, state, shortest-path]
difficulty: 3
order: 225
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 3..100, M: 3..100, T: 1..10000}
input:
  - line: N M T
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": free, "1": wall, "2": boots}, markers: {boots: 1}}
points:
  start: {row: 0, col: 0, cell: free}
  goal: {row: N-1, col: M-1, cell: free}
legend:
  T: {en: the seconds until the bus leaves, ko: 버스가 떠날 때까지 남은 시간(초)}
  free: {en: dry ground, ko: 마른 땅}
  wall: {en: a puddle, ko: 물웅덩이}
  boots: {en: the dry ground where the boots are, ko: 장화가 놓인 마른 땅}
  start: {en: the front door, ko: 현관}
  goal: {en: the bus stop, ko: 버스 정류장}
reference: {file: solve.cpp}
brute_force_cells: 700
samples:
  - input: |
      3 5 10
      0 1 0 1 0
      0 1 2 1 1
      0 0 0 1 0
    output: |
      8
    note:
      en: Puddles cut off the bus stop. The boots are 5 seconds away, and with them the stop is 3 seconds further.
      ko: 정류장은 물웅덩이에 막혀 있다. 장화까지 5초가 걸리고, 장화를 신으면 거기서 정류장까지 3초가 걸린다.
  - input: |
      4 4 6
      0 1 2 0
      0 1 1 0
      0 0 0 0
      1 1 1 0
    output: |
      6
    note:
      en: The dry route takes exactly 6 seconds, which is still in time. Fetching the boots would only take longer.
      ko: 마른 땅으로만 가면 정확히 6초가 걸리므로 버스를 탈 수 있다. 장화를 가지러 가면 더 오래 걸린다.
  - input: |
      3 3 3
      0 2 1
      0 1 1
      0 0 0
    output: |
      Fail
    note:
      en: With or without the boots, the stop is 4 seconds away, and the bus leaves after 3.
      ko: 장화를 신든 안 신든 정류장까지 4초가 걸리는데, 버스는 3초 뒤에 떠난다.
tests:
  - {input: "3 3 1\n0 0 0\n0 2 0\n0 0 0\n"}
  - {input: "3 3 10000\n0 1 2\n0 1 0\n0 1 0\n"}
  # The boots are in a dead end, and the way on is back over the same cells. It takes 11 seconds.
  - {input: "4 5 11\n0 0 0 0 1\n1 1 1 0 1\n1 2 0 0 1\n1 1 1 1 0\n"}
  - {input: "4 5 10\n0 0 0 0 1\n1 1 1 0 1\n1 2 0 0 1\n1 1 1 1 0\n"}
  # The boots are out of reach; then they are reached first, but the dry route is shorter.
  - {input: "3 4 20\n0 0 1 2\n1 0 1 1\n1 0 0 0\n"}
  - {input: "5 5 20\n0 1 2 1 1\n0 1 0 1 1\n0 0 0 1 1\n1 1 0 1 1\n1 1 0 0 0\n"}
  - {family: random, size: [7x10, 10x7], density: 0.35, vars: {T: 100}, count: 2, want: answer > N+M-2}
  - {family: serpentine, size: 13x11, vars: {T: 500}, transpose: [false, true]}
  - {family: fill, size: [row, column, max], vars: {T: 10000}}
  - {family: serpentine, size: max, vars: {T: 10000}, want: answer > 4500}
  - {family: maze, size: max, loops: 0.05, vars: {T: 10000}}
