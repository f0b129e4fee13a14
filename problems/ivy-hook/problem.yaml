format: 1
title: {en: Pulling Down the Ivy, ko: 담쟁이 걷어 내기}
aliases: [programmers-250136]
tags: [bfs, flood-fill, components, function]
difficulty: 2
order: 172
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 1..500, M: 1..500}
input:
  - line: N M
  - grid: {name: land, rows: N, cols: M, separator: " ", cells: {"0": brick, "1": ivy}}
function:
  convention: programmers
  signature: int solution(int[][] land)
legend:
  brick: {en: bare brick, ko: 맨 벽돌}
  ivy: {en: ivy, ko: 담쟁이}
terrain: {open: ivy, blocked: brick}
reference: {file: solve.cpp}
brute_force_cells: 600
samples:
  - input: "[[1, 1, 1, 0, 1], [1, 0, 0, 0, 1], [1, 1, 0, 1, 0], [0, 0, 1, 1, 0]]"
    output: "9"
    note:
      en: >-
        The plants have 6, 2 and 3 cells. From left to right, the columns remove 6, 6, 9, 3 and 2 cells. The middle column catches
        both the plant of 6 and the plant of 3.
      ko: >-
        덩굴의 크기는 각각 6, 2, 3칸이다. 왼쪽 열부터 차례로 6, 6, 9, 3, 2칸을 걷어 낼 수 있다. 가운데 열에서는 6칸짜리와
        3칸짜리 덩굴이 모두 걸린다.
  - input: "[[1, 1], [1, 0], [1, 1]]"
    output: "5"
    note:
      en: There is one plant of 5 cells. The right column meets it in two places, but it comes off only once.
      ko: 5칸짜리 덩굴이 하나 있다. 오른쪽 열은 이 덩굴과 두 곳에서 만나지만, 덩굴은 한 번만 떨어진다.
tests:
  - {family: exhaustive, max_cells: 1}
  # Two plants of the same size.
  - {input: "3 1\n1\n0\n1\n"}
  # The best column is the first; the last; and one that misses the largest plant.
  - {input: "3 3\n1 1 0\n0 0 0\n1 0 1\n"}
  - {input: "3 3\n0 1 1\n0 0 0\n1 0 1\n"}
  - {input: "5 5\n1 0 0 1 1\n0 1 0 0 0\n1 0 0 1 1\n1 0 0 0 0\n1 0 0 0 0\n"}
  - {family: random, size: [6x11, 12x7], density: 0.48, count: 2}
  - {family: spiral, size: 9x11}
  - {family: edges, size: 5x8, density: 0}
  - {family: random, size: [row, column], density: 0.3}
  - {family: caves, size: 60x100}
  - {family: [fill, checkerboard], size: max}
  - {family: random, size: max, density: 0.42}
