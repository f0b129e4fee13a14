format: 1
title: {en: Lines of a Plotter, ko: 플로터가 그린 선}
aliases: [programmers-49994]
tags: [simulation, implementation, function]
difficulty: 2
order: 74
show_tests: true
limits: {time: 1s, memory: 256MiB}
input:
  - board: {rows: 11, cols: 11}
  - list: {name: dirs, count: 1..500, each: move, fields: {move: [U, D, R, L]}, layout: joined}
function:
  convention: programmers
  signature: int solution(string dirs)
legend:
  dirs: {en: the commands, ko: 명령}
  move: {en: the direction in which to move the pen, ko: 펜을 옮길 방향}
  move.U: {en: up, ko: 위}
  move.D: {en: down, ko: 아래}
  move.R: {en: right, ko: 오른쪽}
  move.L: {en: left, ko: 왼쪽}
reference: {file: solve.cpp}
brute_force_cells: 700
samples:
  - input: |
      RRULDD
    output: "6"
    note:
      en: The fifth command returns to a dot that the pen has visited, but along a new segment. All six segments are different.
      ko: 다섯째 명령으로 이미 지난 점에 돌아오지만, 이때 지나는 선분은 처음 그리는 것이다. 여섯 선분이 모두 서로 다르다.
  - input: |
      UDUUUUUUL
    output: "6"
    note:
      en: The first three commands draw the same segment. Four more reach the top row, so the last `U` is ignored. `L` then draws a sixth segment.
      ko: 처음 세 명령은 같은 선분을 그린다. 네 번 더 올라가면 맨 위 행에 닿으므로 마지막 `U`는 무시한다. 이어서 `L`이 여섯째 선분을 그린다.
tests:
  - {input: ["D\n", "LR\n", "URDLURDL\n"]}
  # The pen is pushed against each edge, and then all the way round the sheet.
  - {input: ["DDDDDDDUR\n", "LLLLLLLRU\n", "RRRRRRRLD\n"]}
  - {input: "UUUUUURRRRRRDDDDDDDDDDDLLLLLLLLLLLUUUUUUUUUUURRRRRRRD\n"}
  - {lists: {dirs: {length: [20, 100, max]}}, count: 2}
  - {lists: {dirs: {length: max, style: one_word}}}
