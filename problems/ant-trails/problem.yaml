format: 1
title: {en: Ant Trails, ko: 개미의 길}
aliases: [programmers-42898]
tags: [dynamic-programming, function]
difficulty: 2
order: 156
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {m: 1..100, n: 1..100, K: 0..10}
input:
  - line: m n K
  - board: {rows: n, cols: m}
  - list:
      name: puddles
      count: K
      each: x y
      fields: {x: 1..m, y: 1..n}
      distinct: x y
      require:
        - {that: 2 < x+y < m+n, says: {en: It is neither the nest nor the crumb's tile., ko: 개미집이나 빵 부스러기가 있는 타일이 아니다.}}
      at: {row: y, col: x, base: 1}
require:
  - that: m*n >= 2
    says: {en: There are at least two tiles., ko: 타일은 두 개 이상이다.}
function:
  convention: programmers
  signature: int solution(int m, int n, int[][] puddles)
legend:
  K: {en: the number of wet tiles, ko: 젖은 타일의 수}
  puddles: {en: the wet tiles, ko: 젖은 타일}
  x: {en: its column, ko: 열 번호}
  y: {en: its row, ko: 행 번호}
reference: {file: solve.cpp}
samples:
  - input: "5, 2, [[2, 1]]"
    output: "1"
    note:
      en: The wet tile is in column 2 of the top row, to the right of the nest. The ant must go down first, and then right four times.
      ko: 젖은 타일은 맨 위 행의 2열, 곧 개미집의 바로 오른쪽에 있다. 먼저 아래로 간 뒤 오른쪽으로 네 번 가는 길뿐이다.
  - input: "3, 3, []"
    output: "6"
    note:
      en: No tile is wet. Two moves right and two moves down can be made in 6 orders.
      ko: 젖은 타일이 없다. 오른쪽으로 두 번, 아래로 두 번 움직이는 순서는 6가지이다.
  - input: "3, 2, [[2, 2], [3, 1]]"
    output: "0"
    note:
      en: Both tiles next to the crumb are wet.
      ko: 빵 부스러기와 이웃한 두 타일이 모두 젖어 있다.
tests:
  - {family: exhaustive, max_cells: 3}
  - {input: "4 5 2\n1 3\n3 1\n"}
  - {size: [4x7, 8x5, 9x9], lists: {puddles: {length: 5}}, want: answer > 0}
  - {size: [row, column], lists: {puddles: {length: min}}}
  - {size: [20x100, 100x30], lists: {puddles: {length: max}}}
  - {size: max, lists: {puddles: {length: [min, max]}}}
  - {input: "100 100 2\n99 100\n100 99\n"}
  - {input: "100 100 2\n1 2\n2 1\n"}
