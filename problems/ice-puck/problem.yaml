format: 1
title: {en: A Puck on the Ice, ko: 빙판 위의 퍽}
aliases: [programmers-169199]
tags: [bfs, shortest-path, function]
difficulty: 2
order: 145
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {H: 3..100, W: 3..100}
input:
  - line: H W
  - grid:
      name: board
      rows: H
      cols: W
      separator: ""
      cells: {".": free, D: wall, R: start, G: goal}
      markers: {start: 1, goal: 1}
function:
  convention: programmers
  signature: int solution(string[] board)
legend:
  free: {en: clear ice, ko: 빈 빙판}
  wall: {en: a drum, ko: 드럼통}
  start: {en: the ice where the puck starts, ko: 퍽이 처음 놓인 빙판}
  goal: {en: the ice where the target is painted, ko: 과녁이 그려진 빙판}
reference: {file: solve.cpp}
brute_force_cells: 1000
samples:
  - input: '["R...D", "D....", "..DG.", "...D."]'
    output: "2"
    note:
      en: Hit the puck right, and it stops before the drum in the top row. Then hit it down, and the drum in the bottom row stops it on the target.
      ko: 오른쪽으로 치면 퍽은 첫째 행의 드럼통 앞에 멈춘다. 이어서 아래로 치면 마지막 행의 드럼통에 막혀 과녁 위에 멈춘다.
  - input: '["R.G.", "....", "...."]'
    output: "-1"
    note:
      en: The puck can slide over the target, but it only ever stops in the four corners.
      ko: 퍽은 과녁 위를 지나갈 수는 있지만 네 구석에만 멈출 수 있다.
tests:
  - {input: "3 3\nR.G\n...\n...\n"}
  - {input: "3 3\nGD.\nDRD\n.D.\n"}
  # The starting cell does not stop a later slide, which goes on past the target.
  - {input: "3 5\nDDDDD\n.RG..\nDDDDD\n"}
  - {family: random, size: [4x6, 6x4, 8x8, 12x15], density: 0.2, count: 2, want: answer > 3}
  - {family: random, size: 9x9, density: 0.15, want: answer == -1}
  - {family: random, size: 20x20, density: 0.2, count: 2, want: answer > 8}
  - {family: random, size: [row, column], density: 0.15, want: answer > 5}
  - {family: spiral, size: 15x15, ends: {first: start, last: goal}}
  - {family: staircase, size: max, ends: {first: start, last: goal}}
  - {family: random, size: max, density: 0.2, best_of: 20}
  - {family: random, size: max, density: 0.25, want: answer == -1}
  - {generator: gen.cpp}
