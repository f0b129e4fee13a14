format: 1
title: {en: Pairing Socks, ko: 양말 짝 맞추기}
aliases: [programmers-64061]
tags: [simulation, stack, function]
difficulty: 1
order: 68
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {N: 5..30, K: 1..1000}
input:
  - line: N K
  - grid: {name: board, rows: N, cols: N, separator: " ", values: 0..100}
  - list: {name: moves, count: K, each: c, fields: {c: 1..N}, layout: line}
promise: {file: promise.cpp}
function:
  convention: programmers
  signature: int solution(int[][] board, int[] moves)
legend:
  cells: {en: "the sock's pattern, or 0 for an empty cell", ko: 양말의 무늬(빈 칸은 0)}
  moves: {en: the moves, ko: 꺼내기 동작}
  c: {en: the column to take a sock from, ko: 양말을 꺼낼 열의 번호}
terrain: {open: 1..2, blocked: 3}
reference: {file: solve.cpp}
brute_force_cells: 1900
samples:
  - input: |
      5 7
      0 0 0 0 0
      0 0 0 0 0
      0 7 0 0 0
      4 9 0 0 7
      2 4 0 9 4
      1 2 3 5 2 4 2
    output: "6"
    note:
      en: >-
        The socks taken are 4, 7, 7, 9, 9 and 4; column 3 is empty, so that move does nothing. The 7s make a pair, and so do the 9s. The first 4 is then on top
        of the pile again, and makes a pair with the last sock.
      ko: >-
        꺼내는 양말은 차례로 4, 7, 7, 9, 9, 4이다. 3열은 비어 있어 아무 일도 일어나지 않는다. 7끼리, 9끼리 짝이 되어 빠지고 나면 처음의 4가 다시 더미의
        맨 위에 있으므로 마지막 양말과 짝이 된다.
  - input: |
      5 5
      0 0 0 0 0
      0 0 0 0 0
      5 0 0 0 0
      5 0 0 0 0
      5 8 5 0 0
      1 1 1 2 3
    output: "2"
    note:
      en: The first two 5s make a pair. The third stays on the pile, and the 8 covers it before the last 5 arrives.
      ko: 처음 두 개의 5가 짝이 된다. 세 번째 5는 더미에 남고, 마지막 5를 꺼내기 전에 8이 그 위를 덮는다.
tests:
  - {family: fill, size: min, with: 0, vars: {K: 1}}
  - {family: fill, size: [min, 8], vars: {K: 40}}
  - {family: weights, size: 6, with: 98..100, vars: {K: 30}}
  # The arguments are the side, the number of patterns and the number of moves.
  - {generator: gen.cpp, arguments: ["5 2 12", "6 3 40", "12 4 100", "30 5 1000"]}
  - {family: fill, size: max, with: [100, 1..2, 1..100], vars: {K: 1000}}
