format: 1
title: {en: Lighting Zones, ko: 조명 구역 나누기}
aliases: [programmers-68936]
tags: [divide-and-conquer, function]
difficulty: 2
order: 166
show_tests: true
limits: {time: 2s, memory: 256MiB}
vars: {N: 1..1024}
input:
  - line: N
  - grid: {name: arr, rows: N, cols: N, separator: " ", cells: {"0": dark, "1": lit}}
require:
  - that: 1024 % N == 0
    says: {en: N is a power of 2., ko: N은 2의 거듭제곱이다.}
function:
  convention: programmers
  signature: int[] solution(int[][] arr)
legend:
  dark: {en: a lamp that must be off, ko: 꺼야 하는 전등}
  lit: {en: a lamp that must be on, ko: 켜야 하는 전등}
terrain: {open: dark, blocked: lit}
reference: {file: solve.cpp}
brute_force_cells: 4096
samples:
  - input: "[[0, 0, 1, 1], [0, 0, 1, 1], [0, 1, 1, 1], [1, 1, 1, 1]]"
    output: "[2, 5]"
    note:
      en: >-
        The top left quarter takes one "off" command. The two right quarters take one "on" command each, although they are side by
        side. The bottom left quarter takes a command for each lamp: one "off" and three "on".
      ko: >-
        왼쪽 위 구역에는 끄는 명령을 한 번 보낸다. 오른쪽의 두 구역은 붙어 있지만 켜는 명령을 한 번씩 따로 보낸다. 왼쪽 아래
        구역에는 전등마다 명령을 보내므로 끄는 명령이 한 번, 켜는 명령이 세 번 필요하다.
  - input: "[[0, 0], [0, 0]]"
    output: "[1, 0]"
    note:
      en: One command turns off the whole ceiling.
      ko: 명령 한 번으로 천장 전체의 전등을 끈다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: random, size: 2, density: 0.5}
  - {family: random, size: 8, density: [0.08, 0.9]}
  - {family: checkerboard, size: 8, block: [2, 3]}
  - {family: caves, size: [16, 64]}
  - {family: fill, size: 32, with: lit}
  - {family: fill, size: 16, with: lit, ends: {last: dark}}
  - {family: checkerboard, size: 256}
  - {family: fill, size: max, ends: {last: lit}}
  - {family: random, size: max, density: 0.3}
