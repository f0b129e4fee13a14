format: 1
title: {en: Tulip Beds, ko: 화단의 튤립}
aliases: [programmers-154540]
tags: [bfs, dfs, flood-fill, components, function]
difficulty: 2
order: 84
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {R: 3..100, C: 3..100}
input:
  - line: R C
  - grid: {name: maps, rows: R, cols: C, separator: "", cells: {X: paving, 1..9: soil}}
function:
  convention: programmers
  signature: int[] solution(string[] maps)
legend:
  paving: {en: paving, ko: 보도블록}
  soil: {en: soil with that number of tulips, ko: 튤립이 그 수만큼 심긴 흙}
terrain: {open: soil, blocked: paving}
reference: {file: solve.cpp}
brute_force_cells: 600
samples:
  - input: '["72X1X", "X1X3X", "4XXX4"]'
    output: "[4, 4, 4, 10]"
    note:
      en: >-
        The top left bed has 7 + 2 + 1 = 10 tulips, and the bed to its right has 1 + 3 = 4. Each bottom corner touches other soil
        only at a corner, so it is a bed of its own. All three totals of 4 are returned.
      ko: >-
        왼쪽 위 화단에는 튤립이 7 + 2 + 1 = 10송이, 그 오른쪽 화단에는 1 + 3 = 4송이 있다. 맨 아래 행의 두 칸은 다른 흙과
        꼭짓점에서만 닿아 있으므로 각각 별개의 화단이다. 4가 세 번 나오지만 모두 반환한다.
  - input: '["XXXX", "XXXX", "XXXX"]'
    output: "[-1]"
    note:
      en: The whole park is paved, so there is no bed.
      ko: 공원 전체가 보도블록이어서 화단이 하나도 없다.
tests:
  - {input: "3 3\nXXX\nXXX\nXX1\n"}
  - {family: random, size: [4x7, 9x5], density: 0.45, count: 2}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: spiral, size: 9x11}
  - {family: random, size: [row, column], density: 0.4}
  - {family: fill, size: max, with: soil.9}
  - {family: [checkerboard, serpentine], size: max}
  - {family: random, size: max, density: 0.42}
