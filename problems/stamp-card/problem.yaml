format: 1
title: {en: The Stamp Card, ko: 축제의 도장 카드}
aliases: [2578]
tags: [simulation, implementation]
difficulty: 1
order: 35
show_tests: true
limits: {time: 1s, memory: 128MiB}
input:
  - grid: {name: card, rows: 5, cols: 5, separator: " ", values: 1..25, distinct: true}
  - grid: {name: visits, rows: 5, cols: 5, separator: " ", values: 1..25, distinct: true}
legend:
  card: {en: the card, ko: 카드}
  visits: {en: the stalls in the order of the visits, ko: 방문하는 순서대로 적은 부스 번호}
reference: {file: solve.cpp}
samples:
  - input: |
      1 2 3 4 5
      6 7 8 9 10
      11 12 13 14 15
      16 17 18 19 20
      21 22 23 24 25
      1 2 3 4 5
      6 11 16 21 9
      13 17 8 23 22
      15 24 10 12 19
      20 14 7 25 18
    output: |
      12
    note:
      en: Visit 5 completes the top row, and visit 9 the left column. Visit 12, to stall 17, completes the diagonal 5, 9, 13, 17, 21.
      ko: 5번째 방문으로 첫째 행이, 9번째 방문으로 첫째 열이 완성된다. 12번째로 17번 부스를 방문하면 대각선 5, 9, 13, 17, 21이 완성된다.
  - input: |
      3 11 5 13 10
      14 25 23 19 24
      7 4 18 16 22
      6 2 8 15 1
      17 21 12 9 20
      3 11 5 13 10
      17 21 12 9 20
      23 8 7 4 16
      22 18 6 19 2
      24 1 14 25 15
    output: |
      17
    note:
      en: The first ten visits complete the top and bottom rows. Visit 17 stamps the centre, which completes the middle row and the middle column. The card goes from two lines to four.
      ko: 처음 열 번의 방문으로 첫째 행과 마지막 행이 완성된다. 17번째 방문에서 한가운데 칸에 도장을 받으면 가운데 행과 가운데 열이 함께 완성되어 두 줄에서 네 줄이 된다.
tests:
  - {family: weights, size: max, count: 8}
  - {family: weights, size: max, best_of: 200}
  # Both diagonals and the last column.
  - input: |
      11 21 25 22 24
      6 23 14 17 10
      12 18 1 8 2
      7 13 20 15 16
      4 9 3 19 5
      11 23 1 15 5
      24 17 13 4 10
      2 16 8 14 22
      20 6 25 12 18
      3 7 9 19 21
  # Only rows, and only columns.
  - input: |
      4 20 17 13 1
      23 5 8 14 16
      19 22 15 11 18
      21 25 7 9 10
      6 12 24 3 2
      23 5 8 14 16
      6 12 24 3 2
      21 25 7 9 10
      13 17 4 18 15
      20 1 11 22 19
  - input: |
      7 17 23 15 2
      6 21 11 10 14
      25 13 4 9 22
      24 1 3 16 20
      12 5 18 19 8
      17 21 13 1 5
      7 6 25 24 12
      15 10 9 16 19
      11 14 4 8 2
      20 22 23 3 18
  # The centre completes the first four lines at once.
  - input: |
      25 11 14 7 12
      2 18 6 24 15
      23 17 21 20 9
      22 1 19 3 5
      16 13 4 10 8
      25 18 3 8 12
      24 1 16 23 17
      20 9 14 6 19
      4 21 11 5 15
      10 7 2 13 22
