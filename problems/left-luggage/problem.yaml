format: 1
title: {en: Left Luggage, ko: 보관함에 맡긴 짐}
aliases: [programmers-159993]
tags: [bfs, shortest-path, function]
difficulty: 2
order: 128
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 5..100, M: 5..100}
input:
  - line: N M
  - grid:
      name: maps
      rows: N
      cols: M
      separator: ""
      cells: {S: start, L: locker, E: goal, O: free, X: wall}
      markers: {start: 1, locker: 1, goal: 1}
function:
  convention: programmers
  signature: int solution(string[] maps)
legend:
  start: {en: the cell where the traveller starts, ko: 여행자가 출발하는 칸}
  locker: {en: the locker, ko: 보관함}
  goal: {en: the taxi stand, ko: 택시 승강장}
  free: {en: open floor, ko: 빈 바닥}
  wall: {en: a wall, ko: 벽}
reference: {file: solve.cpp}
brute_force_cells: 700
samples:
  - input: |
      5 6
      XXXXOO
      SOEOXO
      OXXOXO
      OXXLXO
      OOXXOO
    output: "8"
    note:
      en: The traveller crosses the taxi stand on the way to the locker, which takes 5 seconds. Going back to the stand with the bag takes 3 more.
      ko: 택시 승강장을 지나쳐 보관함까지 가는 데 5초, 가방을 찾아 승강장으로 되돌아오는 데 3초가 걸린다.
  - input: |
      5 5
      OOOOO
      OSOEO
      OOOOO
      OOOXX
      OOXLO
    output: "-1"
    note:
      en: The taxi stand is near, but the walls cut off the locker.
      ko: 택시 승강장은 가깝지만 보관함이 벽에 막혀 있다.
tests:
  # The way from the locker crosses the start; the stand is cut off; both are cut off, together and apart.
  - {input: "5 5\nXXXXX\nXXXXX\nXXXXX\nXXXXX\nXXESL\n"}
  - {input: "5 5\nSOOXE\nOOOXO\nOOOXO\nOOOXO\nLOOXO\n"}
  - {input: "5 5\nOOLOE\nOOOOO\nXXXXX\nOOOOO\nOOSOO\n"}
  - {input: "5 5\nLXOXE\nXOOOX\nOOSOO\nOOOOO\nOOOOO\n"}
  - {input: "5 5\nELSOO\nOOOOO\nOOOOO\nOOOOO\nOOOOO\n"}
  - {family: random, size: [6x10, 10x6], density: 0.3, count: 2, want: answer > 14}
  - {family: maze, size: 21x25, loops: 0.2, want: answer > 40}
  - {family: fill, size: [row, column]}
  - {family: fill, size: max, ends: {first: start, last: locker}}
  - {family: serpentine, size: max, ends: {first: start, last: locker}, want: answer > 9000}
  - {family: random, size: max, density: 0.35, want: answer > 200}
