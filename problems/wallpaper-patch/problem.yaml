format: 1
title: {en: A Patch of Wallpaper, ko: 벽지 덧바르기}
aliases: [programmers-161990]
tags: [implementation, function]
difficulty: 1
order: 6
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {H: 1..50, W: 1..50}
input:
  - line: H W
  - grid: {name: wallpaper, rows: H, cols: W, separator: "", cells: {".": clean, "#": stain}, markers: {stain: 1..H*W}}
function:
  convention: programmers
  signature: int[] solution(string[] wallpaper)
legend:
  clean: {en: a clean square, ko: 깨끗한 칸}
  stain: {en: a stained square, ko: 얼룩진 칸}
terrain: {open: clean, blocked: clean}
reference: {file: solve.cpp}
brute_force_cells: 2500
samples:
  - input: '["......", "...#..", ".#..#.", "......"]'
    output: "[1, 1, 3, 5]"
    note:
      en: The stains are in rows 1 and 2, and in columns 1, 3 and 4. The patch lies between the horizontal lines 1 and 3, and between the vertical lines 1 and 5.
      ko: 얼룩은 1행과 2행, 그리고 1열, 3열, 4열에 있다. 새 벽지는 가로선 1과 3 사이, 세로선 1과 5 사이에 붙인다.
  - input: '["..#", "..."]'
    output: "[0, 2, 1, 3]"
    note:
      en: The patch is the single square in row 0 and column 2. Its right side is the vertical line 3, which is the edge of the wall.
      ko: 0행 2열의 한 칸만 덮으면 된다. 그 칸의 오른쪽 변은 벽의 끝인 세로선 3이다.
tests:
  - {input: "1 1\n#\n"}
  - {input: "3 3\n.#.\n###\n.#.\n"}
  - {family: fill, size: [4x7, 7x4, 12x12], scatter: {stain: [2, 5]}}
  - {family: fill, size: [row, column], scatter: {stain: 3}}
  - {family: fill, size: max, ends: {last: stain}, scatter: {stain: 0}, flip: [none, both]}
  - {family: fill, size: max, scatter: {stain: [12, 2500]}}
