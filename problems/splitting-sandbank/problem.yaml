format: 1
title: {en: The Splitting Sandbank, ko: 갈라지는 모래톱}
aliases: [2573]
tags: [simulation, bfs, components]
difficulty: 3
order: 232
show_tests: true
# The largest sandbank lasts for hundreds of days, which takes ordinary Python longer than its usual allowance.
limits: {time: 1s, memory: 256MiB, languages: {python: {time: 13s}}}
vars: {N: 3..300, M: 3..300}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", values: 0..10, border: 0}
require:
  - that: count(1..10) <= 10000
    says: {en: "At most 10,000 cells have sand.", ko: "모래가 있는 칸은 10,000개 이하이다."}
  - that: components(1..10) == 1
    says: {en: "At the start, the sand forms exactly one piece.", ko: 처음에 모래는 정확히 한 덩어리이다.}
legend:
  cells: {en: "the height of the sand, or 0 for water", ko: 모래의 높이(물은 0)}
terrain: {open: 1..10, blocked: 0}
reference: {file: solve.cpp}
brute_force_cells: 400
samples:
  - input: |
      4 7
      0 0 0 0 0 0 0
      0 6 5 0 7 6 0
      0 8 9 4 9 9 0
      0 0 0 0 0 0 0
    output: |
      2
    note:
      en: The 4 has water above and below it, so it is 2 after one day and 0 after two. Sand is then left on both sides of it.
      ko: 높이가 4인 칸은 위와 아래가 물이므로 하루 뒤에 2, 이틀 뒤에 0이 된다. 이때 그 양쪽에는 아직 모래가 남아 있다.
  - input: |
      3 4
      0 0 0 0
      0 3 7 0
      0 0 0 0
    output: |
      0
    note:
      en: After one day, the 3 is gone and the 7 has become 4. That goes on the next day, so there are never two pieces.
      ko: 하루가 지나면 3은 사라지고 7은 4가 된다. 이 칸도 다음 날 사라지므로 두 덩어리가 되는 일은 없다.
  - input: |
      5 5
      0 0 0 0 0
      0 9 2 8 0
      0 7 0 9 0
      0 8 2 6 0
      0 0 0 0 0
    output: |
      1
    note:
      en: The pool in the middle wears the sand away too. Each 2 is beside two cells of water, so both go on the first day.
      ko: 가운데에 고인 물도 모래를 깎는다. 높이가 2인 두 칸은 각각 물 두 칸과 닿아 있으므로 첫날에 모두 사라진다.
tests:
  - {family: fill, size: min}
  # The pieces touch at a corner after the first day.
  - {input: "4 4\n0 0 0 0\n0 9 1 0\n0 0 9 0\n0 0 0 0\n"}
  # Three pieces appear at once.
  - {input: "4 5\n0 0 0 0 0\n0 9 1 9 0\n0 0 9 0 0\n0 0 0 0 0\n"}
  - {family: fill, size: [5x8, 9x6], count: 2, want: answer > 2}
  - {family: fill, size: 7x7, want: answer == 0}
  - {family: random, size: [10x14, 15x11], density: 0.08, terrain: {open: 5..10}, want: answer > 2}
  - {family: fill, size: [row, column], with: 7..10}
  - {family: fill, size: 30x24, want: answer > 8}
  - {family: serpentine, size: 101x190, terrain: {open: 9..10}}
  - {family: islands, size: max, islands: 1, area: 10000, terrain: {open: 6..10}}
  # A square of 100 x 100 cells of the greatest height, which never splits.
  - {family: rings, size: max, width: 99, thickness: 100, terrain: {open: 0, blocked: 10}}
