format: 1
title: {en: The Shops' Ledger, ko: 가게 장부}
aliases: [2167]
tags: [prefix-sum, queries]
difficulty: 2
order: 173
show_tests: true
limits: {time: 2s, memory: 128MiB}
vars: {N: 1..300, M: 1..300, K: 1..10000}
input:
  - line: N M
  - grid: {rows: N, cols: M, separator: " ", values: -10000..10000}
  - line: K
  - list:
      name: queries
      count: K
      each: r1 c1 r2 c2
      fields: {r1: 1..N, c1: 1..M, r2: r1..N, c2: c1..M}
      at: {row: r1..r2, col: c1..c2, base: 1}
legend:
  K: {en: the number of queries, ko: 질의의 수}
  cells: {en: that shop's profit on that day, ko: 그 가게가 그날 낸 이익}
  queries: {en: the queries, ko: 질의}
reference: {file: solve.cpp}
samples:
  - input: |
      3 4
      6 -2 5 1
      -7 3 -9 4
      2 8 0 -1
      3
      1 2 2 3
      3 1 3 4
      2 4 2 4
    output: |
      -3
      9
      4
    note:
      en: >-
        The first query covers shops 1 and 2 on days 2 and 3: -2 + 5 + 3 - 9 = -3. The second covers shop 3 on all four days, and the
        third covers shop 2 on day 4.
      ko: >-
        첫 번째 질의는 1번과 2번 가게가 둘째 날과 셋째 날에 낸 이익을 물으므로 답은 -2 + 5 + 3 - 9 = -3이다.
        두 번째는 3번 가게가 나흘 동안 낸 이익을, 세 번째는 2번 가게가 넷째 날에 낸 이익을 묻는다.
  - input: |
      2 1
      -10000
      10000
      1
      1 1 2 1
    output: |
      0
    note:
      en: One shop's profit makes up for the other's loss.
      ko: 한 가게의 이익이 다른 가게의 손실을 메운다.
tests:
  - {size: min, lists: {queries: {length: min}}}
  - {size: [2x3, 7x4, 30x45], lists: {queries: {length: 40, style: [random, extreme]}}}
  - {size: [row, column], lists: {queries: {length: 100}}}
  - {family: fill, size: max, lists: {queries: {length: 10, style: wide}}}
  - {size: max, lists: {queries: {length: 1000}}}
  # The greatest sums, and the most work for a program that adds up each query.
  - {size: max, with: 9000..10000, lists: {queries: {length: max, style: wide}}}
