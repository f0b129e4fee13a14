format: 1
title: {en: The Weakest Signal, ko: 신호가 가장 약한 자리}
aliases: [17086]
tags: [bfs, multi-source]
difficulty: 2
order: 138
show_tests: true
limits: {time: 2s, memory: 512MiB}
vars: {N: 2..50, M: 2..50}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": desk, "1": router}, markers: {router: 1..N*M-1}}
legend:
  desk: {en: a desk, ko: 책상}
  router: {en: a router, ko: 공유기}
terrain: {open: desk, blocked: desk}
reference: {use: spread, from: router, through: [desk], moves: king, corners: allowed, report: steps}
brute_force_cells: 2500
samples:
  - input: |
      3 7
      1 0 0 0 0 0 0
      0 0 0 0 0 0 0
      0 0 0 0 0 0 1
    output: |
      3
    note:
      en: The three desks in the middle column are 3 steps from both routers. Every other desk is at most 2 steps from one of them.
      ko: 가운데 열의 책상 세 개는 두 공유기 모두에서 거리가 3이다. 나머지 책상은 가까운 공유기까지의 거리가 2 이하이다.
  - input: |
      3 3
      0 0 0
      0 1 0
      0 0 0
    output: |
      1
    note:
      en: A diagonal step is one step, so even the corners are at distance 1.
      ko: 대각선으로 가는 것도 한 걸음이므로 네 귀퉁이까지의 거리도 1이다.
tests:
  - {input: "2 2\n1 1\n1 0\n"}
  - {family: fill, size: 4x4, ends: {first: router}, scatter: {router: 0}, flip: [none, rows, cols, both]}
  - {family: fill, size: [6x11, 11x6], scatter: {router: [2, 4]}}
  - {family: fill, size: [row, column], scatter: {router: 2}}
  - {family: fill, size: max, ends: {last: router}, scatter: {router: 0}}
  - {family: fill, size: max, scatter: {router: [12, 2499]}}
