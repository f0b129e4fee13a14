format: 1
title: {en: Stitch Patterns, ko: 바느질 무늬}
aliases: [leetcode-62, leetcode-unique-paths]
tags: [dynamic-programming, function]
difficulty: 2
order: 151
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {m: 1..100, n: 1..100}
input:
  - line: m n
  - board: {rows: m, cols: n}
# This follows from the bound on the answer: 7 by 100 is the largest card that meets it.
require:
  - m*n <= 700
function:
  convention: leetcode
  signature: int uniquePaths(int m, int n)
legend:
  m: {en: the number of rows of holes, ko: 구멍의 행의 수}
  n: {en: the number of columns of holes, ko: 구멍의 열의 수}
reference: {file: solve.cpp}
# The reference fails if the answer is greater than the statement allows.
promise: {file: solve.cpp}
brute_force_cells: 700
samples:
  - input: m = 2, n = 4
    output: "4"
    note:
      en: A pattern has three stitches to the right and one down. The one down can be in any of the 4 columns.
      ko: 오른쪽으로 세 땀, 아래로 한 땀을 뜬다. 아래로 가는 땀은 네 열 중 어디에서든 뜰 수 있다.
  - input: m = 1, n = 1
    output: "1"
    note:
      en: The first hole is also the last, so the only pattern has no stitches.
      ko: 첫 구멍이 곧 마지막 구멍이므로, 한 땀도 뜨지 않는 무늬 하나뿐이다.
tests:
  - {input: "2 2\n"}
  - {input: "5 3\n"}
  - {input: "1 100\n"}
  - {input: "100 1\n"}
  - {input: "8 11\n"}
  - {input: "17 17\n"}
  - {input: "18 17\n"}
  - {input: "100 7\n"}
  - {input: "6 100\n"}
  - {input: "8 69\n"}
