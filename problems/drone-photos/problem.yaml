format: 1
title: {en: Drone Photos, ko: 드론 사진}
aliases: [2563]
tags: [implementation]
difficulty: 1
order: 6
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {N: 1..100}
input:
  - line: N
  - board: {rows: 100, cols: 100}
  - list:
      name: photos
      count: N
      each: x y
      fields: {x: 1..90, y: 1..90}
      at: {row: 90-y..99-y, col: x..x+9}
legend:
  N: {en: the number of photos, ko: 사진의 수}
  photos: {en: the photos, ko: 사진}
  x: {en: the x of its west side, ko: 서쪽 변의 x좌표}
  y: {en: the y of its south side, ko: 남쪽 변의 y좌표}
reference: {file: solve.cpp}
brute_force_cells: 10100
samples:
  - input: |
      2
      2 3
      8 10
    output: |
      188
    note:
      en: Both photos show the part from (8, 10) to (12, 13), whose area is 4 × 3 = 12. Together they show 100 + 100 - 12 = 188.
      ko: (8, 10)부터 (12, 13)까지의 넓이 4 × 3 = 12인 부분이 두 사진에 모두 찍혔다. 따라서 찍힌 넓이는 100 + 100 - 12 = 188이다.
  - input: |
      4
      20 20
      30 20
      20 20
      25 20
    output: |
      200
    note:
      en: The first two photos meet along a side and do not overlap. The other two show nothing new.
      ko: 처음 두 사진은 변에서만 닿고 겹치지 않는다. 나머지 두 사진에는 새로 찍힌 곳이 없다.
tests:
  - {input: "1\n1 1\n"}
  - {input: "4\n90 90\n1 90\n90 1\n1 1\n"}
  - {input: "3\n40 40\n49 49\n31 49\n"}
  - {lists: {photos: {length: [3, 8], fields: {x: 1..12, y: 78..90}}}}
  - {lists: {photos: {length: [10, 40]}}}
  - {lists: {photos: {length: max, style: [random, clustered, repeated]}}}
