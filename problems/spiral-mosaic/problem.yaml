format: 1
title: {en: A Spiral Mosaic, ko: 소용돌이 타일 깔기}
aliases: [programmers-181832]
tags: [implementation, simulation, function]
difficulty: 1
order: 8
limits: {time: 1s, memory: 256MiB}
vars: {n: 1..30}
input:
  - line: n
  - board: {rows: n, cols: n}
function:
  convention: programmers
  signature: int[][] solution(int n)
reference: {file: solve.cpp}
brute_force_cells: 900
samples:
  - input: "3"
    output: "[[1, 2, 3], [8, 9, 4], [7, 6, 5]]"
    note:
      en: The first eight tiles go round the edge. Tile 1 is in the way after tile 8, so the tiler turns right and lays tile 9 in the middle.
      ko: 타일 여덟 장으로 가장자리를 한 바퀴 돈다. 8번 다음에는 1번 타일이 앞을 막으므로 오른쪽으로 돌아 가운데에 9번을 깐다.
  - input: "2"
    output: "[[1, 2], [4, 3]]"
    note:
      en: The tiler goes right, down and left.
      ko: 오른쪽, 아래, 왼쪽 순서로 움직인다.
tests:
  - {family: fill, size: [1, 4, 5, 6, 11, 29, 30]}
