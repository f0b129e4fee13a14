format: 1
title: {en: Merging Clay, ko: 찰흙 뭉치기}
aliases: [12100]
tags: [simulation, gravity, brute-force, backtracking]
difficulty: 4
order: 274
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 1..20}
input:
  - line: N
  - grid:
      rows: N
      cols: N
      separator: " "
      cells: {"0": empty, "2": g2, "4": g4, "8": g8, "16": g16, "32": g32, "64": g64, "128": g128, "256": g256, "512": g512, "1024": g1024}
require:
  - that: count(empty) < N*N
    says: {en: There is at least one lump., ko: 찰흙 덩이는 하나 이상 있다.}
legend:
  N: {en: the number of rows and of columns, ko: 행과 열의 수}
  empty: {en: an empty cell, ko: 빈 칸}
  g2: {en: a lump of 2 grams, ko: 2g짜리 덩이}
  g4: {en: a lump of 4 grams, ko: 4g짜리 덩이}
  g8: {en: a lump of 8 grams, ko: 8g짜리 덩이}
  g16: {en: a lump of 16 grams, ko: 16g짜리 덩이}
  g32: {en: a lump of 32 grams, ko: 32g짜리 덩이}
  g64: {en: a lump of 64 grams, ko: 64g짜리 덩이}
  g128: {en: a lump of 128 grams, ko: 128g짜리 덩이}
  g256: {en: a lump of 256 grams, ko: 256g짜리 덩이}
  g512: {en: a lump of 512 grams, ko: 512g짜리 덩이}
  g1024: {en: a lump of 1024 grams, ko: 1024g짜리 덩이}
terrain: {open: g2 g4 g8, blocked: empty}
reference: {file: solve.cpp}
brute_force_cells: 25
samples:
  - input: |
      4
      2 2 4 8
      0 0 0 16
      0 0 0 32
      0 0 0 0
    output: |
      64
    note:
      en: >-
        Three shakes to the right turn the top row into 0 4 4 8, then 0 0 8 8, and then 0 0 0 16. A shake downwards merges the two 16s, and
        a second one merges the two 32s.
      ko: >-
        오른쪽으로 세 번 흔들면 맨 위 행이 차례로 0 4 4 8, 0 0 8 8, 0 0 0 16이 된다. 아래로 한 번 흔들면 16 두 개가, 한 번 더 흔들면
        32 두 개가 합쳐진다.
  - input: |
      3
      0 0 0
      8 8 8
      0 0 0
    output: |
      16
    note:
      en: Two of the lumps merge. The third has no equal lump left to merge with.
      ko: 두 덩이가 합쳐지고 나면 남은 한 덩이와 무게가 같은 덩이가 없다.
tests:
  - {input: ["1\n2\n", "1\n1024\n", "2\n2 4\n4 2\n"]}
  # A sixth shake would make 128.
  - {input: "4\n2 2 4 8\n0 0 0 16\n0 0 0 32\n0 0 0 64\n"}
  # Pairing three equal lumps from the wrong side would make 32.
  - {input: "3\n2 16 2\n2 2 2\n4 4 4\n"}
  - {family: random, size: [3, 4, 5], density: 0.2, count: 2, want: answer >= 32}
  - {family: random, size: 7, density: 0.3, terrain: {open: g16 g32 g64 g128}, count: 2}
  - {family: weights, size: [10, max]}
  - {family: fill, size: max, with: g1024}
  - {family: random, size: max, density: 0.7, terrain: {open: g128 g256 g512}}
