format: 1
title: {en: The Sunken Wreck, ko: 난파선 속 잠수부}
aliases: [6593]
tags: [bfs, shortest-path, 3d, multi-case]
difficulty: 2
order: 148
show_tests: true
limits: {time: 1s, memory: 128MiB}
vars: {L: 1..30, R: 1..30, C: 1..30}
cases: {count: 1..1000, until: "0 0 0", total_cells: 270000}
input:
  - line: L R C
  - grid:
      layers: L
      rows: R
      cols: C
      separator: ""
      empty_line_after_layer: true
      cells: {".": free, "#": wall, S: diver, E: hatch}
      markers: {diver: 1, hatch: 1}
legend:
  L: {en: the number of decks, ko: 층의 수}
  free: {en: water, ko: 물}
  wall: {en: steel, ko: 철판}
  diver: {en: the water where the diver starts, ko: 잠수부가 처음 있는 물}
  hatch: {en: the water with the hatch, ko: 해치가 있는 물}
reference: {file: solve.cpp}
checker: lines
brute_force_cells: 12000
samples:
  - input: |
      2 2 3
      S#E
      .#.

      ###
      ...

      1 2 2
      S#
      #E

      0 0 0
    output: |
      Escaped in 6 minute(s).
      Trapped!
    note:
      en: >-
        In the first wreck, the diver swims to the second row, crosses under the steel on the second deck, and comes back to the first deck.
        In the second, the hatch touches the start only at a corner.
      ko: >-
        첫 번째 난파선에서는 둘째 행으로 간 뒤 둘째 층으로 내려가 철판 밑을 지나고, 다시 첫째 층으로 올라온다. 두 번째 난파선에서는 해치가
        출발한 칸과 대각선으로만 닿아 있다.
  - input: |
      2 1 1
      E

      S

      0 0 0
    output: |
      Escaped in 1 minute(s).
    note:
      en: The hatch is directly above the diver. The line ends in `minute(s).` even for 1 minute.
      ko: 해치가 잠수부의 바로 위에 있다. 1분일 때에도 `minute(s).` 그대로 출력한다.
tests:
  # The first and last deck, row and column are not neighbours.
  - {input: "3 1 1\nS\n\n#\n\nE\n\n1 3 1\nS\n#\nE\n\n1 1 3\nS#E\n\n1 2 3\n##S\nE##\n\n2 2 1\n#\nS\n\nE\n#\n\n0 0 0\n"}
  # A search that ends early, and then a wreck with no way out.
  - {input: "1 3 3\n...\n.SE\n...\n\n1 3 3\nS#.\n##.\n..E\n\n0 0 0\n"}
  - {family: random, size: 2..3x1..3x1..3, density: 0.2, cases: 1000}
  - {family: random, size: 2..6, density: 0.4, cases: 30}
  - {family: random, size: 5..10, density: 0.5, cases: 8}
  - {family: random, size: any, density: 0.3, cases: 6}
  - {family: serpentine, size: 3..8, ends: {first: diver, last: hatch}, cases: 3, transpose: [false, true]}
  # One corridor winds through every second row of every second deck.
  - {family: serpentine, size: 29..30, ends: {first: diver, last: hatch}, cases: 10}
  - {family: fill, size: max, ends: {first: hatch, last: diver}, cases: 10}
  - {family: random, size: max, density: 0.6, cases: 10}
