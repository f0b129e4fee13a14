format: 1
title: {en: Sushi Belts, ko: 겹겹이 도는 회전 초밥}
aliases: [16926]
tags: [simulation, rotation, implementation]
difficulty: 2
order: 128
show_tests: true
# Moving every plate in every second takes 90 million steps, which is too many for Python's usual allowance.
limits: {time: 1s, memory: 512MiB, languages: {python: {time: 25s}}}
vars: {N: 2..300, M: 2..300, R: 1..1000}
input:
  - line: N M R
  - grid: {rows: N, cols: M, separator: " ", values: 1..100000000}
require:
  - that: min(N, M) % 2 == 0
    says: {en: The smaller of N and M is even., ko: N과 M 중 작은 값은 짝수이다.}
legend:
  R: {en: the number of seconds, ko: 흐르는 시간(초)}
  cells: {en: the number on the plate in that cell, ko: 그 칸에 놓인 접시의 번호}
reference: {file: solve.cpp}
samples:
  - input: |
      2 3 1
      7 2 9
      4 8 5
    output: |
      2 9 5
      7 4 8
    note:
      en: There is one belt. The 7 moves down, the 4 and the 8 move right, the 5 moves up, and the 9 and the 2 move left.
      ko: 벨트는 하나이다. 7은 아래로, 4와 8은 오른쪽으로, 5는 위로, 9와 2는 왼쪽으로 움직인다.
  - input: |
      5 4 6
      9 1 1 1
      1 2 3 1
      1 4 5 1
      1 6 7 1
      1 1 1 8
    output: |
      1 8 1 1
      1 2 3 1
      1 4 5 1
      1 6 7 1
      1 1 9 1
    note:
      en: The inner belt has 6 cells, so after 6 seconds its plates are back where they started. On the outer belt, the 9 moves four cells down and two right.
      ko: 안쪽 벨트는 6칸이므로 6초 뒤 접시가 모두 제자리로 돌아온다. 바깥 벨트의 9는 아래로 네 칸, 오른쪽으로 두 칸 움직인다.
tests:
  - {family: weights, size: min, vars: {R: [1, 3, 1000]}}
  - {family: weights, size: [2x5, 5x2, 4x7, 9x6, 6x6], vars: {R: [2, 37]}}
  - {family: weights, size: [row, column], vars: {R: 999}}
  - {family: random, size: 10x12, density: 0.5, vars: {R: 40}}
  - {family: weights, size: max, vars: {R: 1000}}
