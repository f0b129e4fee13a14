format: 1
title: {en: The Tower in the Lava, ko: 용암과 대피탑}
aliases: [3055]
tags: [bfs, multi-source, shortest-path]
difficulty: 3
order: 215
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {R: 1..50, C: 1..50}
input:
  - line: R C
  - grid:
      rows: R
      cols: C
      separator: ""
      cells: {".": free, X: wall, "*": lava, S: start, D: goal}
      markers: {start: 1, goal: 1}
legend:
  free: {en: open ground, ko: 빈 땅}
  wall: {en: a crag, ko: 암벽}
  lava: {en: lava, ko: 용암}
  start: {en: the open ground where the geologist starts, ko: 지질학자가 처음 있는 빈 땅}
  goal: {en: the tower, ko: 대피탑}
reference: {file: solve.cpp}
brute_force_cells: 700
samples:
  - input: |
      3 5
      S...X
      .XX.X
      ...D*
    output: |
      5
    note:
      en: The lava touches only a crag and the tower, so it never spreads. The geologist can take either route of 5 moves.
      ko: 용암은 암벽과 대피탑에만 닿아 있어 전혀 퍼지지 못한다. 지질학자는 어느 쪽 길로 가도 5분 만에 도착한다.
  - input: |
      3 4
      S..D
      XX.X
      XX*.
    output: |
      KAKTUS
    note:
      en: The geologist would have to enter (0, 2) in the second minute, but the lava covers that cell in the same minute. Positions are (row, column), counted from 0.
      ko: 2분째에 (0, 2)에 들어가야 하는데, 바로 그때 용암이 그 칸을 덮는다. 위치는 0부터 센 (행, 열)이다.
tests:
  - {input: "1 2\nDS\n"}
  - {input: "2 1\nS\nD\n"}
  - {input: "2 2\nSX\nXD\n"}
  # The lava is one cell behind all the way.
  - {input: "1 6\nD...S*\n"}
  # The lava cuts the shortest route just in time, and a longer one is safe.
  - {input: "5 5\nXX*XX\nXX.XX\nS...D\n.XXX.\n.....\n"}
  # Only the first, or only the last, cell of lava matters.
  - {input: "3 5\nXX*XX\nS...D\nXXXX*\n"}
  - {input: "3 5\nXXXX*\nS...D\nXX*XX\n"}
  - {family: random, size: [6x9, 9x6], density: 0.25, scatter: {lava: 2..3}, want: [answer > 5, answer == -1]}
  - {family: maze, size: 21x25, loops: 0.2, scatter: {lava: 2}, want: answer > 14}
  - {family: fill, size: [row, column], ends: {first: start, last: goal}}
  - {family: fill, size: max, ends: {first: start, last: goal}}
  - {family: fill, size: max, scatter: {lava: [1, 600]}}
  - {family: spiral, size: max, ends: {first: lava, last: goal}, want: answer > 1000}
