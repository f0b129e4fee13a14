format: 1
title: {en: Show the Route, ko: 경로 알려 주기}
tags: [bfs, shortest-path]
difficulty: 2
order: 160
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..1000, C: 1..1000}
input:
  - line: R C sr sc tr tc
  - grid: {rows: R, cols: C, separator: "", cells: {".": free, "#": wall}}
points:
  start: {row: sr, col: sc, cell: free}
  goal: {row: tr, col: tc, cell: free}
legend:
  free: {en: clear floor, ko: 빈 바닥}
  wall: {en: a bookcase, ko: 책장}
  start: {en: the trolley, ko: 수레}
  goal: {en: the reader, ko: 이용자}
reference:
  use: shortest_path
  from: start
  to: goal
  moves: orthogonal
  through: [free]
  count: moves
  unreachable: -1
  route: UDLR
checker: route
samples:
  - input: |
      3 4 2 0 1 3
      ....
      .##.
      ..#.
    output: |
      6
      UURRRD
    note:
      en: The bookcases block the two lower rows, so the trolley goes round by the top one.
      ko: 아래 두 행이 책장에 막혀 있어서 맨 윗행으로 돌아간다.
  - input: |
      2 3 0 2 1 0
      #..
      ...
    output: |
      3
      DLL
    note:
      en: "`LDL` is just as short, and is accepted too."
      ko: "`LDL`도 길이가 같으므로 정답이다."
  - input: |
      1 4 0 0 0 3
      ..#.
    output: |
      -1
    note:
      en: There is no way past the bookcase, so there is no second line.
      ko: 책장을 지나갈 방법이 없으므로 둘째 줄은 출력하지 않는다.
tests:
  - {family: exhaustive, max_cells: 2}
  - {family: random, size: [4x7, 8x5], density: 0.3, count: 2, want: answer > 4}
  - {family: random, size: 5x6, points: same}
  - {family: fill, size: 4x5, flip: [rows, cols]}
  - {family: edges, size: 5x8, transpose: [false, true]}
  - {family: diagonal, size: 6x7}
  - {family: pocket, size: 9x11, density: 0.1}
  - {family: trap, size: 11x14, flip: [none, both]}
  - {family: maze, size: 21x31, loops: [0, 0.15]}
  - {family: spiral, size: 60x45}
  - {family: fill, size: [row, column], flip: both}
  - {family: rooms, size: 200x300, doors: 0.65, want: answer > 0}
  - {family: serpentine, size: max, transpose: true}
  - {family: fill, size: max}
  - {family: random, size: max, density: 0.36, points: corners, connect: true}
  - {family: maze, size: max, loops: 0.03, flip: both}
  - {family: spiral, size: max}
  - {family: pocket, size: max, density: 0.05}
  - {family: [staircase, fractal], size: max}
