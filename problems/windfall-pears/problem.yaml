format: 1
title: {en: Windfall Pears, ko: 떨어진 배 줍기}
aliases: [21736]
tags: [bfs, dfs, flood-fill]
difficulty: 1
order: 25
show_tests: true
limits: {time: 1s, memory: 1024MiB}
vars: {N: 1..600, M: 1..600}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: "", cells: {O: free, X: wall, I: start, P: pear}, markers: {start: 1}}
legend:
  free: {en: bare ground, ko: 맨땅}
  wall: {en: a fence, ko: 울타리}
  start: {en: the ground where the piglet starts, ko: 아기 돼지가 처음 있는 땅}
  pear: {en: ground with one pear on it, ko: 배가 하나 떨어져 있는 땅}
reference: {file: solve.cpp}
brute_force_cells: 700
samples:
  - input: |
      3 6
      POXOOP
      XIPPXX
      OOXXPO
    output: |
      4
    note:
      en: The piglet eats the pear in the top left cell and the two in the middle row. From there it goes on to the top right cell. The pear in the bottom row is fenced off.
      ko: 맨 왼쪽 위 칸의 배와 가운데 행의 배 두 개를 먹고, 거기서 더 나아가 맨 오른쪽 위 칸의 배도 먹는다. 맨 아래 행의 배는 울타리에 막혀 먹을 수 없다.
  - input: |
      2 3
      PXO
      XOI
    output: |
      TT
    note:
      en: The only pear touches the piglet's ground just at a corner, and the piglet cannot move diagonally.
      ko: 하나뿐인 배는 갈 수 있는 땅과 꼭짓점에서만 닿아 있다. 대각선으로는 움직일 수 없다.
tests:
  - {input: "1 1\nI\n"}
  - {input: "1 2\nPI\n"}
  - {input: "3 3\nPPP\nPIP\nPPP\n"}
  - {input: "3 4\nOOXP\nIOXP\nXXPP\n"}
  - {family: random, size: [6x9, 9x6], density: 0.3, scatter: {pear: 12}, count: 2, want: answer > 3 and answer < 12}
  - {family: maze, size: 21x31, scatter: {pear: 40}}
  - {family: fill, size: [row, column], scatter: {pear: 200}}
  - {family: fill, size: max, with: pear}
  - {family: serpentine, size: max, ends: {first: start, last: pear}}
  - {family: random, size: max, density: 0.38, scatter: {pear: 60000}, want: answer > 20000}
