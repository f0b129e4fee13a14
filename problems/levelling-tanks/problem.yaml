format: 1
title: {en: Levelling Tanks, ko: 수조의 수위 맞추기}
aliases: [16234]
tags: [simulation, bfs, components]
difficulty: 3
order: 242
show_tests: true
# Searching the whole grid on each of over a thousand days takes ordinary Python most of its usual allowance.
limits: {time: 2s, memory: 512MiB, languages: {python: {time: 13s}}}
vars: {N: 1..50, L: 1..100, R: L..100}
input:
  - line: N L R
  - grid: {rows: N, cols: N, separator: " ", values: 0..100}
promise: {file: promise.cpp}
legend:
  N: {en: the number of rows and of columns, ko: 행과 열의 수}
  L: {en: the least difference that opens a valve, ko: 밸브가 열리는 수위 차의 최솟값}
  R: {en: the greatest difference that opens a valve, ko: 밸브가 열리는 수위 차의 최댓값}
  cells: {en: the tank's water level, ko: 그 수조의 수위}
reference: {file: solve.cpp}
samples:
  - input: |
      2 4 6
      10 15
      8 30
    output: |
      2
    note:
      en: >-
        On day 1, only the valve between 10 and 15 opens, and both levels become 12. On day 2, the valve between the top left
        12 and the 8 opens, and both become 10. The rows are then 10 12 and 10 30, and no valve opens again.
      ko: >-
        첫째 날에는 10과 15 사이의 밸브만 열려 두 수위가 모두 12가 된다. 둘째 날에는 왼쪽 위의 12와 8 사이의 밸브가 열려 둘 다 10이
        된다. 이제 두 행은 10 12와 10 30이고, 더는 밸브가 열리지 않는다.
  - input: |
      2 5 5
      0 5
      15 10
    output: |
      1
    note:
      en: The valve between 0 and 15 stays shut, but the other three join all four tanks. Every level becomes 30 / 4 rounded down, which is 7.
      ko: 0과 15 사이의 밸브는 닫혀 있지만 나머지 세 밸브로 네 수조가 모두 이어진다. 수위는 모두 30을 4로 나눈 몫인 7이 된다.
  - input: |
      2 1 3
      5 5
      9 5
    output: |
      0
    note:
      en: Every difference is 0 or 4, so no valve ever opens.
      ko: 수위 차가 모두 0 아니면 4이므로 밸브가 한 번도 열리지 않는다.
tests:
  - {family: fill, size: min, vars: {L: 1, R: 1}}
  - {input: "2 100 100\n100 0\n100 100\n"}
  - {family: weights, size: [3, 4, 6], with: 0..12, vars: {L: 2, R: 4}, count: 2, best_of: 8}
  - {family: weights, size: [5, 9], vars: {L: 10, R: 35}, best_of: 8}
  - {family: weights, size: 20, vars: {L: 5, R: 20}}
  - {generator: gen.cpp, arguments: ["7"]}
  # One group of all the tanks, and then many small groups.
  - {family: checkerboard, size: max, vars: {L: 1, R: 100}}
  - {family: weights, size: max, vars: {L: 3, R: [10, 25]}}
  - {generator: gen.cpp, arguments: ["50"]}
