format: 1
title: {en: Spilled Paint, ko: 쏟아진 페인트}
aliases: [5427]
tags: [bfs, multi-source, shortest-path, multi-case]
difficulty: 3
order: 222
show_tests: true
limits: {time: 1s, memory: 256MiB}
cases: {count: 1..100}
vars: {W: 1..1000, H: 1..1000}
input:
  - line: W H
  - grid: {rows: H, cols: W, separator: "", cells: {".": free, "#": wall, "@": start, "*": paint}, markers: {start: 1}}
legend:
  free: {en: clean floor, ko: 깨끗한 바닥}
  wall: {en: a crate, ko: 상자}
  start: {en: the clean floor where the cat starts, ko: 고양이가 처음 있는 깨끗한 바닥}
  paint: {en: floor that is already covered with paint, ko: 이미 페인트로 덮인 바닥}
reference: {file: solve.cpp}
brute_force_cells: 3000
samples:
  - input: |
      2
      6 3
      ######
      *.@...
      ######
      5 4
      #####
      #@..#
      ###..
      #*..#
    output: |
      4
      IMPOSSIBLE
    note:
      en: >-
        On the first stage, the cat takes three steps to the right and jumps off in the fourth second. On the second, it would have to
        enter (2, 3) in the third second, but the paint covers that cell in the same second. Positions are (row, column), counted from 0.
      ko: >-
        첫 번째 무대에서는 오른쪽으로 세 칸 간 뒤 4초째에 뛰어내린다. 두 번째 무대에서는 3초째에 (2, 3)에 들어가야 하는데, 바로 그때
        페인트가 그 칸을 덮는다. 위치는 0부터 센 (행, 열)이다.
  - input: |
      1
      3 2
      *@*
      .*.
    output: |
      1
    note:
      en: The cat starts on the edge. It jumps off in the first second, just as the paint reaches its cell.
      ko: 고양이는 처음부터 가장자리에 있다. 페인트가 그 칸에 닿는 1초째에 바로 뛰어내린다.
# No test has more than two of the largest stages: a hundred would be too many for the intended method.
tests:
  - {family: exhaustive, max_cells: 2}
  # A case that ends with paint still spreading, and then one with no paint.
  - {input: "2\n5 5\n..@..\n.....\n..*..\n.....\n.....\n5 5\n#####\n#@..#\n###.#\n#...#\n#.###\n"}
  # The paint is shut in; then it is one cell behind all the way; then the cat is shut in.
  - {input: "3\n5 4\n*#.##\n##..#\n###@#\n#####\n6 3\n######\n...@*#\n######\n3 3\n.#.\n#@#\n.#.\n"}
  - {family: random, size: 3..7x3..7, density: 0.25, scatter: {paint: 0..2}, cases: 60}
  - {family: random, size: [7x10, 11x8], density: 0.3, scatter: {paint: 2..4}, want: answer > 3, cases: 15}
  - {family: maze, size: 25x29, loops: 0.2, scatter: {paint: 4}, want: answer > 12, cases: 3}
  - {family: fill, size: [row, column], scatter: {paint: 10}}
  - {family: random, size: 60x60, density: 0.25, scatter: {paint: 0..6}, cases: max}
  - {family: fill, size: max, scatter: {paint: 300000}, cases: 1}
  - {family: spiral, size: max, ends: {last: paint}, cases: 1, want: answer > 100000}
  - {family: fill, size: max, scatter: {paint: 1}, want: answer > 250, cases: 2}
