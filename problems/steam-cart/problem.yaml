format: 1
title: {en: The Steam Cart, ko: 눈 녹이는 증기차}
aliases: [swea-1873, swea-av5lye7kd2adfaxc]
tags: [simulation, implementation, multi-case]
difficulty: 2
order: 165
show_tests: true
limits: {time: 1s, memory: 256MiB}
cases: {count: 1..100}
vars: {H: 2..20, W: 2..20, N: 1..100}
input:
  - line: H W
  - grid:
      rows: H
      cols: W
      separator: ""
      cells: {".": free, "*": snow, "#": wall, "-": pond, "^": north, "v": south, "<": west, ">": east}
      markers: {north: 0..1, south: 0..1, west: 0..1, east: 0..1}
  - line: N
  - list: {name: commands, count: N, each: command, fields: {command: [U, D, L, R, S]}, layout: joined}
require:
  - that: count(north, south, west, east) == 1
    says: {en: Each park has exactly one cart., ko: 공원마다 증기차는 정확히 한 대 있다.}
legend:
  N: {en: the number of commands, ko: 명령의 수}
  free: {en: clear ground, ko: 맨땅}
  snow: {en: a heap of snow, ko: 눈 더미}
  wall: {en: a rock, ko: 바위}
  pond: {en: a pond, ko: 연못}
  north: {en: "the cart, facing up", ko: 위쪽을 향한 증기차}
  south: {en: "the cart, facing down", ko: 아래쪽을 향한 증기차}
  west: {en: "the cart, facing left", ko: 왼쪽을 향한 증기차}
  east: {en: "the cart, facing right", ko: 오른쪽을 향한 증기차}
  commands: {en: the commands, ko: 명령}
  command: {en: the command's letter, ko: 명령을 나타내는 글자}
terrain: {open: free, blocked: snow wall pond}
reference: {file: solve.cpp}
brute_force_cells: 50000
samples:
  - input: |
      1
      3 5
      >-**.
      ..#.*
      .....
      7
      SRDRSDR
    output: |
      #1 .-.*.
      ..#.*
      ..>..
    note:
      en: >-
        The first jet crosses the pond and melts only the nearer heap. The cart cannot drive into the pond, so the first `R` does not move it. The rock stops the second jet.
      ko: >-
        첫 번째 증기는 연못 위를 지나 가까운 눈 더미 하나만 녹인다. 연못에는 들어갈 수 없으므로 첫 번째 `R`에서는 움직이지 않는다. 두 번째 증기는 바위에 막힌다.
  - input: |
      2
      2 2
      v*
      .#
      2
      US
      2 3
      *.<
      --.
      4
      SLLD
    output: |
      #1 ^*
      .#
      #2 v..
      --.
    note:
      en: >-
        In the first park, the cart turns up but cannot leave the map, and its jet hits nothing. In the second, it melts the heap, drives onto that cell, and turns to face the pond.
      ko: >-
        첫 번째 공원에서 증기차는 위쪽을 향하지만 지도 밖으로 나갈 수 없고, 증기는 아무것도 맞히지 못한다. 두 번째 공원에서는 눈 더미를 녹이고 그 칸까지 간 뒤 연못 쪽을 향한다.
tests:
  - {family: random, size: min, vars: {N: 1}, cases: 12}
  - {family: random, size: [3x6, 7x4], density: 0.5, vars: {N: 1..15}, cases: 10}
  - {family: random, size: 6x6, density: 0.8, terrain: {blocked: snow pond}, vars: {N: 40}, cases: 5}
  - {family: random, size: [row, column], density: 0.3, vars: {N: 60}, cases: 4}
  - {family: random, size: max, density: 0.1, vars: {N: 100}, cases: 1}
  - {family: random, size: any, density: 0.4, cases: 30}
  - {family: random, size: max, density: 0.3, vars: {N: 100}, cases: max}
