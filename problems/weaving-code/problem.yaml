format: 1
title: {en: A Code for the Loom, ko: 직조기에 넣을 코드}
aliases: [1992]
tags: [divide-and-conquer, strings]
difficulty: 2
order: 164
show_tests: true
limits: {time: 2s, memory: 128MiB}
vars: {N: 1..64}
input:
  - line: N
  - grid: {rows: N, cols: N, separator: "", cells: {"0": plain, "1": dyed}}
require:
  - that: 64 % N == 0
    says: {en: N is a power of 2., ko: N은 2의 거듭제곱이다.}
legend:
  plain: {en: plain thread, ko: 염색하지 않은 실}
  dyed: {en: dyed thread, ko: 염색한 실}
terrain: {open: plain, blocked: dyed}
reference: {file: solve.cpp}
brute_force_cells: 4096
samples:
  - input: |
      4
      0011
      0011
      1000
      1100
    output: |
      (01(1011)0)
    note:
      en: The quarters have the codes `0`, `1`, `(1011)` and `0`. Only the bottom left one has both kinds of thread.
      ko: 네 부분의 코드는 차례로 `0`, `1`, `(1011)`, `0`이다. 두 가지 실이 섞인 곳은 왼쪽 아래 부분뿐이다.
  - input: |
      2
      11
      11
    output: |
      1
    note:
      en: All cells are equal, so the code has no parentheses.
      ko: 모든 칸이 같으므로 코드에 괄호가 없다.
  - input: |
      4
      0101
      0101
      0101
      0101
    output: |
      ((0101)(0101)(0101)(0101))
    note:
      en: The four quarters look the same, but their cells are not all equal, so all four codes are written.
      ko: 네 부분의 무늬는 서로 같지만 모든 칸이 같은 것은 아니므로 코드 네 개를 모두 적는다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: random, size: 2, density: 0.5, count: 2}
  - {family: random, size: 8, density: [0.08, 0.9]}
  - {family: checkerboard, size: 8, block: [2, 3]}
  - {family: caves, size: [16, 32]}
  - {family: fill, size: 16, with: dyed, ends: {last: plain}}
  - {family: [fill, checkerboard, caves], size: max}
