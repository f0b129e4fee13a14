format: 1
title: {en: Seven Stamps, ko: 우표 일곱 장}
aliases: [1941]
tags: [brute-force, backtracking, flood-fill]
difficulty: 3
order: 254
show_tests: true
limits: {time: 2s, memory: 256MiB}
input:
  - grid: {rows: 5, cols: 5, separator: "", cells: {S: swan, Y: yacht}}
legend:
  swan: {en: a stamp with a swan, ko: 백조 우표}
  yacht: {en: a stamp with a yacht, ko: 요트 우표}
terrain: {open: yacht, blocked: swan}
reference: {file: solve.cpp}
samples:
  - input: |
      SYYYS
      YYYYY
      YYSYY
      YYYYY
      SYYYS
    output: |
      0
    note:
      en: The swans are too far apart. No piece of seven stamps has four of them.
      ko: 백조 우표가 서로 너무 멀어서, 일곱 장짜리 조각에 백조 네 장을 넣을 수 없다.
  - input: |
      YYYYY
      YYSYY
      SYYYS
      YYSYY
      YYYYY
    output: |
      1
    note:
      en: The only piece is the whole middle row, with the swan above it and the swan below it.
      ko: 가운데 행 전체에 그 위와 아래의 백조 우표를 붙인 조각 하나뿐이다.
tests:
  - {family: fill, size: max, invert: [false, true]}
  - {family: checkerboard, size: max}
  # Swans at the ends of neighbouring rows do not touch.
  - {input: "YYYYS\nSYYYS\nSYYYY\nYYYYS\nSYYYY\n"}
  - {family: random, size: max, density: [0.2, 0.35, 0.5, 0.7], want: answer > 0}
