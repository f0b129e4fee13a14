format: 1
title: {en: Bursting Beads, ko: 터지는 물구슬}
aliases: [11559]
tags: [simulation, gravity, components]
difficulty: 3
order: 228
show_tests: true
limits: {time: 1s, memory: 256MiB}
input:
  - grid: {rows: 12, cols: 6, separator: "", cells: {".": empty, R: red, G: green, B: blue, P: purple, Y: yellow}}
promise: {file: promise.cpp}
legend:
  empty: {en: an empty cell, ko: 빈 칸}
  red: {en: a red bead, ko: 빨간 구슬}
  green: {en: a green bead, ko: 초록 구슬}
  blue: {en: a blue bead, ko: 파란 구슬}
  purple: {en: a purple bead, ko: 보라 구슬}
  yellow: {en: a yellow bead, ko: 노란 구슬}
terrain: {open: red green blue, blocked: purple yellow}
reference: {file: solve.cpp}
samples:
  - input: |
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      GG....
      PP....
      PPB..Y
      GGB.YY
    output: |
      2
    note:
      en: The four purple beads burst first. The upper two green beads then fall onto the lower two, and those four burst in the second round. Three yellow beads are too few.
      ko: 먼저 보라 구슬 네 개가 터진다. 위의 초록 구슬 두 개가 아래의 두 개 위로 떨어져 두 번째 차례에 함께 터진다. 노란 구슬은 세 개뿐이라 터지지 않는다.
  - input: |
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      ......
      .....B
      R....B
      RRRBBB
    output: |
      1
    note:
      en: The red group and the blue group burst at the same time, which is one round.
      ko: 빨간 묶음과 파란 묶음이 동시에 터지므로 한 차례로 센다.
tests:
  - {family: fill, size: max, with: [empty, yellow]}
  - {family: checkerboard, size: max, terrain: {open: red, blocked: blue}}
  - {family: weights, size: max, with: red green blue purple yellow, count: 3, want: answer > 1}
  - {family: fill, size: max, count: 2, want: answer > 3}
  # The arguments are the number of rounds, and the number of beads that are left at the end.
  - {generator: gen.cpp, arguments: ["0 30", "1 20", "3 10", "5 25", "8 20", "12 4", "15 0"]}
