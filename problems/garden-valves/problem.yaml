format: 1
title: {en: Garden Valves, ko: 텃밭에 물 대기}
aliases: [17142]
tags: [brute-force, bfs, multi-source]
difficulty: 3
order: 252
show_tests: true
limits: {time: 250ms, memory: 512MiB}
vars: {N: 4..50, M: 1..10}
input:
  - line: N M
  - grid: {rows: N, cols: N, separator: " ", cells: {"0": free, "1": wall, "2": valve}, markers: {valve: M..10}}
legend:
  M: {en: the number of valves to open, ko: 여는 밸브의 수}
  free: {en: a bed, ko: 밭}
  wall: {en: a stone bank, ko: 돌둑}
  valve: {en: a valve, ko: 밸브}
reference: {file: solve.cpp}
brute_force_cells: 150
samples:
  - input: |
      4 1
      0 2 0 2
      1 1 1 0
      1 1 1 0
      1 1 1 2
    output: |
      3
    note:
      en: Open the valve in the top right corner. The water reaches the other valve of that row after 2 minutes, and the bed behind it after 3.
      ko: 오른쪽 위 구석의 밸브를 연다. 물은 2분 뒤 같은 행의 다른 밸브 칸에, 3분 뒤 그 너머의 밭에 닿는다.
  - input: |
      4 2
      2 0 1 2
      0 1 1 0
      1 1 1 2
      1 1 2 2
    output: |
      1
    note:
      en: Open the two valves of the top row. All three beds are wet after 1 minute. It does not matter that the other valves are still dry.
      ko: 맨 위 행의 두 밸브를 열면 1분 뒤 밭 세 칸이 모두 젖는다. 나머지 밸브 칸에 아직 물이 닿지 않은 것은 상관없다.
  - input: |
      4 1
      2 0 1 0
      0 0 1 0
      0 0 1 0
      0 0 1 2
    output: |
      -1
    note:
      en: One valve can water only one side of the bank.
      ko: 밸브 하나로는 돌둑의 한쪽에만 물을 댈 수 있다.
tests:
  # No beds, and a valve that no water can reach.
  - {input: "4 1\n2 2 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 2\n"}
  - {input: "4 1\n0 0 0 0\n0 2 0 0\n0 0 1 1\n0 0 1 2\n"}
  # The water must cross several closed valves.
  - {input: "5 1\n0 2 2 2 2\n1 1 1 1 2\n1 1 1 1 2\n1 1 1 1 2\n1 1 0 2 2\n"}
  - {family: fill, size: 4, vars: {M: [3, 10]}, scatter: {valve: 10}}
  - {family: random, size: [5, 7, 10], density: 0.3, vars: {M: [2, 3]}, scatter: {valve: 7}, want: answer > 2}
  - {family: checkerboard, size: 6, vars: {M: 4}, scatter: {valve: 4}}
  - {family: serpentine, size: max, vars: {M: 1}, ends: {first: valve}, scatter: {valve: 0}}
  - {family: maze, size: max, loops: 0.1, vars: {M: 8}, scatter: {valve: 10}}
  - {family: fill, size: max, vars: {M: 5}, scatter: {valve: 10}}
