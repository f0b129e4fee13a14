format: 1
title: {en: Numbers for Market Stalls, ko: 장터의 자리 번호}
aliases: [swea-1954, swea-av5pobmqapodfauq]
tags: [implementation, simulation, multi-case]
difficulty: 1
order: 8
show_tests: true
limits: {time: 1s, memory: 256MiB}
cases: {count: 1..10}
vars: {N: 1..10}
input:
  - line: N
  - board: {rows: N, cols: N}
legend:
  free: {en: a stall, ko: 자리}
reference: {file: solve.cpp}
brute_force_cells: 1000
samples:
  - input: |
      1
      5
    output: |
      #1
      1 2 3 4 5
      16 17 18 19 6
      15 24 25 20 7
      14 23 22 21 8
      13 12 11 10 9
    note:
      en: The stalls on the edge get 1 to 16. Above stall 16 is stall 1, which has a number, so the manager turns right to stall 17.
      ko: 가장자리의 자리에 1번부터 16번까지 붙인다. 16번의 위는 이미 번호를 붙인 1번이므로 오른쪽으로 돌아 17번을 붙인다.
  - input: |
      2
      2
      1
    output: |
      #1
      1 2
      4 3
      #2
      1
    note:
      en: The numbers start from 1 in each market. The line `#2` gives the market's position in the input, not its size.
      ko: 장터마다 번호를 1부터 새로 붙인다. `#2`의 2는 장터의 크기가 아니라 입력에서의 순서이다.
tests:
  - {input: "1\n1\n"}
  - {input: "3\n4\n4\n3\n"}
  - {input: "10\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n"}
  - {input: "10\n10\n9\n8\n7\n6\n5\n4\n3\n2\n1\n"}
  - {family: fill, size: max, cases: max}
