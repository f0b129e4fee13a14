format: 1
title: {en: The Dry Lawn, ko: 마른 잔디}
aliases: [15683]
tags: [brute-force, backtracking, simulation]
difficulty: 3
order: 242
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 1..8, M: 1..8}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", cells: {"0": free, 1..5: sprinkler, "6": wall}}
require:
  - that: count(sprinkler) <= 8
    says: {en: There are at most 8 sprinklers., ko: 스프링클러는 8개 이하이다.}
legend:
  free: {en: grass, ko: 잔디}
  sprinkler: {en: a sprinkler of that model, ko: 그 번호의 스프링클러}
  wall: {en: a hedge, ko: 울타리}
reference: {file: solve.cpp}
samples:
  - input: |
      3 5
      0 0 0 6 0
      1 0 2 0 0
      0 0 0 0 6
    output: |
      6
    note:
      en: >-
        Turn the 1 to the right. Its jet passes over the 2, and waters the three cells of grass in the middle row. Turn the 2 up and down,
        which waters two more. Of the 11 cells of grass, 6 stay dry.
      ko: 1번을 오른쪽으로 돌리면 물줄기가 2번을 지나 가운데 행의 잔디 세 칸을 적신다. 2번을 위아래로 돌리면 두 칸을 더 적신다. 잔디 11칸 중 6칸이 마른 채로 남는다.
  - input: |
      3 4
      0 0 0 0
      0 5 6 0
      0 0 0 3
    output: |
      2
    note:
      en: >-
        The 5 waters the cells above it, below it and to its left, and the hedge stops its fourth jet. Turn the 3 up and left. Only the first
        and third cells of the top row stay dry.
      ko: 5번은 위, 아래, 왼쪽 칸을 적시고 오른쪽 물줄기는 울타리에 막힌다. 3번을 위와 왼쪽으로 돌리면 첫째 행의 첫째 칸과 셋째 칸만 마른 채로 남는다.
tests:
  - {input: "1 1\n0\n"}
  - {input: "1 1\n5\n"}
  # A 3 in each corner and a 4 on each side, so every way to turn them is needed.
  - {input: "5 5\n3 0 6 0 3\n0 0 6 0 0\n6 6 6 6 6\n0 0 6 0 0\n3 0 6 0 3\n"}
  - {input: "7 7\n6 6 0 4 0 6 6\n6 6 6 0 6 6 6\n0 6 6 6 6 6 0\n4 0 6 0 6 0 4\n0 6 6 6 6 6 0\n6 6 6 0 6 6 6\n6 6 0 4 0 6 6\n"}
  - {input: "4 4\n1 0 6 1\n6 6 6 0\n0 6 6 6\n1 6 0 1\n"}
  - {family: random, size: [row, column], density: 0.15, scatter: {sprinkler.2: 1, sprinkler.3: 1}}
  - {family: random, size: [4x6, 6x4, 6x6], density: 0.25, terrain: {blocked: sprinkler wall}, count: 2}
  - {family: fill, size: max}
  - family: random
    size: max
    density: [0.05, 0.2]
    scatter: {sprinkler.1: 2, sprinkler.2: 2, sprinkler.3: 2, sprinkler.4: 1, sprinkler.5: 1}
  # Each of the eight can be turned in four ways.
  - input: |
      8 8
      0 0 0 4 0 0 0 0
      0 1 0 0 0 0 0 0
      0 0 0 0 0 0 3 0
      0 0 0 0 1 0 0 0
      3 0 0 0 0 0 0 0
      0 0 0 0 0 1 0 0
      0 0 4 0 0 0 0 0
      0 0 0 0 0 0 0 1
