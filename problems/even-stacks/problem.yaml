format: 1
title: {en: Even Stacks, ko: 상자 높이 맞추기}
aliases: [18111]
tags: [brute-force, implementation]
difficulty: 2
order: 125
show_tests: true
# Visiting every stack for every height takes 64 million steps, which is too many for Python's usual allowance.
limits: {time: 1s, memory: 1024MiB, languages: {python: {time: 18s}}}
vars: {N: 1..500, M: 1..500, B: 0..64000000}
input:
  - line: N M B
  - grid: {rows: N, cols: M, separator: " ", values: 0..256}
legend:
  B: {en: the number of crates in the shed at the start, ko: 처음에 창고에 있는 상자의 수}
  cells: {en: the number of crates in that stack, ko: 그 칸에 쌓인 상자의 수}
reference: {file: solve.cpp}
samples:
  - input: |
      2 3 1
      4 4 7
      4 2 3
    output: |
      9 4
    note:
      en: For the height 4, take 3 crates off the stack of 7, in 6 minutes, and put 3 on the two low stacks, in 3 minutes. The height 5 would need 6 crates more than the yard has, and the shed has only 1.
      ko: 높이를 4로 맞추려면 7개짜리 더미에서 3개를 내리는 데 6분, 낮은 두 더미에 3개를 올리는 데 3분이 걸린다. 높이 5로 맞추려면 상자가 6개 더 있어야 하는데 창고에는 1개뿐이다.
  - input: |
      1 3 10
      5 5 6
    output: |
      2 6
    note:
      en: Taking one crate off takes 2 minutes, and so does putting two on. The greater height, 6, is printed.
      ko: 상자 하나를 내려도 2분, 두 개를 올려도 2분이 걸린다. 이때는 더 높은 6을 출력한다.
tests:
  - {input: "1 1 0\n0\n"}
  - {input: "1 1 64000000\n256\n"}
  # The shed has one crate too few, and then exactly enough.
  - {input: "2 2 2\n9 9\n9 6\n"}
  - {input: "2 2 3\n9 9\n9 6\n"}
  # The crates for the first stack come from the later ones.
  - {input: "3 1 0\n0\n30\n30\n"}
  - {input: "1 3 1000\n0 0 256\n"}
  - {input: "2 2 0\n0 1\n1 1\n"}
  - {family: weights, size: [3x5, 7x4], vars: {B: [0, 5000]}}
  - {family: weights, size: [row, column], vars: {B: 900}}
  - {family: random, size: max, density: 0.4, vars: {B: 64000000}}
  - {family: weights, size: max, vars: {B: 0}}
