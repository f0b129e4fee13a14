format: 1
title: {en: Archipelago, ko: 다도해의 우체통}
aliases: [4963]
tags: [flood-fill, components, multi-case]
difficulty: 2
order: 100
limits: {time: 1s, memory: 128MiB}
cases: {count: 1..20, until: "0 0"}
vars: {W: 1..50, H: 1..50}
input:
  - line: W H
  - grid: {rows: H, cols: W, separator: " ", cells: {"0": sea, "1": land}}
legend:
  sea: {en: sea, ko: 바다}
  land: {en: land, ko: 땅}
terrain: {open: land, blocked: sea}
reference: {use: components, of: [land], moves: king, corners: allowed, report: count}
brute_force_cells: 400
samples:
  - input: |
      5 3
      1 0 0 0 1
      0 1 0 0 1
      1 0 0 0 0
      5 1
      1 0 1 0 1
      0 0
    output: |
      2
      3
    note:
      en: In the first district, the three cells on the left meet at corners and share a postbox, and the two on the right share another. In the second, each cell of land needs its own.
      ko: 첫 번째 구역에서는 대각선으로 이어진 왼쪽 세 칸에 우체통 하나, 오른쪽 두 칸에 또 하나가 필요하다. 두 번째 구역에서는 땅 세 칸에 하나씩 필요하다.
  - input: |
      2 3
      0 0
      0 0
      0 0
      0 0
    output: |
      0
    note:
      en: The district is all sea. The first three lines of `0 0` are its rows, and only the fourth ends the input.
      ko: 구역 전체가 바다이다. `0 0` 네 줄 중 앞의 세 줄은 구역의 행이고, 마지막 줄만 입력의 끝을 뜻한다.
tests:
  - {family: exhaustive, max_cells: 4}
  - {family: random, size: [4x9, 9x4], density: 0.65, count: 2, want: answer > 2}
  - {family: checkerboard, size: 5x6}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: diagonal, size: 9x9, spacing: 4, invert: true, flip: [none, cols]}
  - {family: rings, size: 9x11}
  - {family: spiral, size: 11x9}
  - {family: random, size: [row, column], density: 0.5}
  - {family: fill, size: max, with: [sea, land], cases: 1}
  - {family: rooms, size: max, room: 1, doors: 0}
  - {family: random, size: any, density: 0.6, cases: max, count: 2}
  - {family: caves, size: 30..50x30..50, density: 0.55, cases: max}
  - {family: checkerboard, size: max}
  - {family: spiral, size: max}
  - {family: random, size: max, density: [0, 0.6, 0.85], cases: max}
