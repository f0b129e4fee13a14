format: 1
title: {en: Tiles of a Sea Chart, ko: 해도의 타일}
aliases: [2630]
tags: [divide-and-conquer]
difficulty: 2
order: 162
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {N: 2..128}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", cells: {"0": sea, "1": land}}
require:
  - that: 128 % N == 0
    says: {en: N is a power of 2., ko: N은 2의 거듭제곱이다.}
legend:
  sea: {en: sea, ko: 바다}
  land: {en: land, ko: 육지}
terrain: {open: sea, blocked: land}
reference: {file: solve.cpp}
brute_force_cells: 1024
samples:
  - input: |
      4
      1 1 0 0
      1 1 0 1
      0 0 1 1
      0 0 1 1
    output: |
      4
      3
    note:
      en: >-
        The top left and bottom right quarters are tiles of land, and the bottom left quarter is a tile of sea. The top right
        quarter is divided again, into three tiles of sea and one of land.
      ko: >-
        왼쪽 위와 오른쪽 아래 부분은 육지 타일이 되고, 왼쪽 아래 부분은 바다 타일이 된다. 오른쪽 위 부분은 다시 나뉘어 바다 타일
        세 개와 육지 타일 한 개가 된다.
  - input: |
      4
      0 0 0 0
      0 1 1 0
      0 1 1 0
      0 0 0 0
    output: |
      12
      4
    note:
      en: The island is a square, but it lies in all four quarters. Each quarter is divided into single cells.
      ko: 섬은 정사각형이지만 네 부분에 걸쳐 있다. 네 부분 모두 한 칸짜리 타일로 나뉜다.
  - input: |
      2
      1 1
      1 1
    output: |
      0
      1
    note:
      en: The whole chart is land, so it is one tile.
      ko: 해도 전체가 육지이므로 나누지 않고 타일 하나로 저장한다.
tests:
  - {family: exhaustive, max_cells: 4, at_most: 4}
  - {family: random, size: 8, density: [0.08, 0.9]}
  - {family: checkerboard, size: 8, block: [2, 3]}
  - {family: caves, size: [16, 32, 64]}
  - {family: fill, size: 32, scatter: {land: 1}}
  - {family: fill, size: 16, with: land, ends: {last: sea}}
  - {family: [fill, checkerboard, caves], size: max}
