format: 1
title: {en: High Ground, ko: 구름바다 위의 섬}
aliases: [2468]
tags: [flood-fill, components, brute-force]
difficulty: 2
order: 170
limits: {time: 1s, memory: 128MiB}
vars: {N: 2..100}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", values: 1..100}
legend:
  cells: {en: the height of the ground, ko: 땅의 높이}
terrain: {open: 100, blocked: 1}
reference: {file: solve.cpp}
samples:
  - input: |
      3
      5 2 6
      1 3 2
      4 2 7
    output: |
      5
    note:
      en: At level 2 the four corners and the centre show. They touch only at corners, so they are five islands.
      ko: 구름의 높이가 2이면 네 귀퉁이와 가운데 칸이 드러난다. 이 칸들은 꼭짓점에서만 닿으므로 섬은 다섯 개이다.
  - input: |
      2
      1 1
      1 1
    output: |
      1
    note:
      en: At level 0 nothing is hidden, and the whole range is one island. Any higher level hides everything.
      ko: 구름의 높이가 0이면 아무 칸도 가려지지 않아 산지 전체가 섬 하나이다. 구름이 그보다 높으면 모든 칸이 가려진다.
tests:
  - {family: exhaustive, max_cells: 4, at_most: 4}
  - {family: weights, size: [3, 6, 10], shape: noise}
  - {family: weights, size: 8, shape: noise, with: [1..3, 97..100]}
  - {family: checkerboard, size: 5, terrain: {open: 100, blocked: 99}}
  - {family: checkerboard, size: 4, terrain: {open: 2, blocked: 1}}
  - {family: edges, size: 7, density: 0, transpose: [false, true]}
  - {family: spiral, size: 9}
  - {family: rings, size: 10, terrain: {open: 51, blocked: 1..50}}
  - {family: caves, size: 40, terrain: {open: 60..70, blocked: 10..65}}
  - {family: fill, size: max, with: [1, 100]}
  - {family: checkerboard, size: max, terrain: {open: 51..100, blocked: 1..50}}
  - {family: weights, size: max, shape: [noise, plateaus, ridges, swirls, ramp, skewed]}
  - {family: spiral, size: max}
  - {family: random, size: max, density: 0.4, terrain: {open: 100, blocked: 99}}
