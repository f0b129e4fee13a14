format: 1
title: {en: Workshop Dust, ko: 목공소의 먼지}
aliases: [17144]
tags: [simulation, rotation]
difficulty: 3
order: 248
show_tests: true
# Ten million steps of spreading take ordinary Python about as long as its usual allowance.
limits: {time: 1s, memory: 512MiB, languages: {python: {time: 8s}}}
vars: {R: 6..50, C: 6..50, T: 1..1000}
input:
  - line: R C T
  - grid:
      rows: R
      cols: C
      separator: " "
      values: -1..1000
      markers: {"-1": {count: 1, shape: 2x1, row: 2..R-3, col: 0}}
legend:
  T: {en: the number of seconds, ko: 흐르는 시간(초)}
  cells: {en: "the amount of dust, or -1 for the extractor", ko: "먼지의 양(집진기는 -1)"}
reference: {file: solve.cpp}
samples:
  - input: |
      6 6 1
      0 0 0 0 0 0
      23 0 0 0 0 0
      -1 0 0 0 0 0
      -1 0 0 0 0 0
      3 0 0 10 0 0
      0 0 0 0 0 0
    output: |
      18
    note:
      en: >-
        The 23 gives 4 each to the cells above it and to its right, and keeps 15. The 3 is too little to spread, and the 10
        gives 2 to each of its four neighbours. The air then carries the 15 and the 3 into the extractor, which leaves 36 - 18 = 18.
      ko: >-
        23은 위쪽과 오른쪽 칸에 4씩 주고 15가 남는다. 3은 너무 적어 퍼지지 않고, 10은 네 이웃에 2씩 준다. 이어서 15와 3이
        바람을 타고 집진기로 들어가므로 36 - 18 = 18이 남는다.
  - input: |
      7 6 3
      0 4 1 0 0 0
      0 0 0 0 0 0
      -1 2 0 0 0 0
      -1 0 0 0 0 0
      0 0 0 4 0 0
      0 0 0 0 0 0
      3 1 0 0 0 0
    output: |
      8
    note:
      en: >-
        No cell has enough dust to spread. The 4 in the top row moves left, down, and into the extractor in second 3. The 3 in
        the bottom row moves up, and also enters it in second 3. The other dust, 1 + 2 + 4 + 1, is still in the room.
      ko: >-
        퍼질 만큼 먼지가 많은 칸이 없다. 맨 위 행의 4는 왼쪽, 아래쪽으로 움직인 뒤 3초에 집진기로 들어간다. 맨 아래 행의 3도
        위로 움직여 3초에 들어간다. 나머지 먼지 1 + 2 + 4 + 1은 그대로 남는다.
tests:
  - {family: fill, size: min, vars: {T: 1}}
  - {family: fill, size: min, invert: true, vars: {T: [1, 1000]}}
  # Too little dust to spread, so only the air moves it.
  - {family: weights, size: [7x9, 9x6], with: 0..4, vars: {T: [2, 12]}}
  - {family: weights, size: [6x7, 8x6, 11x10], vars: {T: [1, 3, 25]}}
  - {family: random, size: 12x14, terrain: {open: 0, blocked: 5..1000}, density: 0.1, vars: {T: [8, 60]}}
  - {family: weights, size: [row, column], vars: {T: 150}}
  - {family: weights, size: max, vars: {T: [1, 1000]}}
  - {family: fill, size: max, invert: true, vars: {T: 1000}}
