format: 1
title: {en: Cave Toll, ko: 동굴 통행료}
aliases: [4485]
tags: [dijkstra, shortest-path, multi-case]
difficulty: 3
order: 190
limits: {time: 1s, memory: 256MiB}
cases: {count: 1..20, until: "0"}
vars: {N: 2..125}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: " ", values: 0..9}
points:
  start: {row: 0, col: 0}
  goal: {row: N-1, col: N-1}
legend:
  cells: {en: the chamber's toll, ko: 그 방의 통행료}
terrain: {open: 0, blocked: 9}
reference: {use: cheapest_path, from: start, to: goal, moves: orthogonal, start: paid, unreachable: -1}
output: "Problem {case}: {answer}"
brute_force_cells: 600
samples:
  - input: |
      3
      2 8 1
      1 9 1
      3 1 4
      2
      0 5
      7 0
      0
    output: |
      Problem 1: 11
      Problem 2: 5
    note:
      en: In the first cave, going down the left side and along the bottom costs 2 + 1 + 3 + 1 + 4. In the second, going right and then down costs 0 + 5 + 0.
      ko: 첫 번째 동굴에서는 맨 아래까지 내려간 뒤 오른쪽으로 가면 2 + 1 + 3 + 1 + 4를 낸다. 두 번째 동굴에서는 오른쪽으로 간 뒤 내려가면 0 + 5 + 0을 낸다.
  - input: |
      5
      1 9 1 1 1
      1 9 1 9 1
      1 1 1 9 1
      9 9 9 9 1
      9 9 9 9 1
      0
    output: |
      Problem 1: 13
    note:
      en: The cheapest route winds through all 13 chambers whose toll is 1, and goes up on the way. Moving only down and right costs at least 17.
      ko: 통행료가 1인 방 13개를 모두 지나는 길이 가장 싸고, 이 길은 도중에 위로 올라간다. 아래와 오른쪽으로만 가면 적어도 17을 내야 한다.
tests:
  - {family: exhaustive, max_cells: 4}
  - {family: weights, size: [3, 5], shape: noise, cases: max}
  - {family: weights, size: 10, shape: [noise, skewed], cases: 4}
  - {family: fill, size: 4, with: [0, 9]}
  - {family: serpentine, size: 9, terrain: {open: 0..1}, transpose: [false, true]}
  - {family: edges, size: 7, density: 0}
  - {family: checkerboard, size: 6}
  - {family: maze, size: 15, loops: 0.05, terrain: {open: 0..1, blocked: 7..9}}
  - {family: weights, size: any, shape: [noise, plateaus], cases: max}
  - {family: fill, size: max, with: [0, 1, 9]}
  - {family: serpentine, size: max, transpose: [false, true]}
  - {family: maze, size: max, loops: 0.02, terrain: {open: 0..1}}
  - {family: weights, size: max, shape: [ridges, swirls, ramp]}
  - {family: weights, size: max, shape: noise, cases: max}
  - {family: maze, size: max, cases: max}
