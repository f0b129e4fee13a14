format: 1
title: {en: Passing the Flame, ko: 촛불 옮겨 붙이기}
aliases: [leetcode-994, leetcode-rotting-oranges]
tags: [bfs, multi-source, function]
difficulty: 2
order: 138
show_tests: true
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..10, C: 1..10}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: " ", cells: {"0": empty, "1": unlit, "2": lit}}
function:
  convention: leetcode
  signature: int orangesRotting(int[][] grid)
legend:
  empty: {en: an empty seat, ko: 빈자리}
  unlit: {en: a guest with an unlit candle, ko: 불이 없는 초를 든 사람}
  lit: {en: a guest with a lit candle, ko: 불이 켜진 초를 든 사람}
terrain: {open: unlit, blocked: empty}
reference: {use: spread, from: lit, through: [unlit], moves: orthogonal, report: steps, unreached: -1}
samples:
  - input: |
      2 6
      2 1 1 1 1 2
      1 0 1 0 0 1
    output: "3"
    note:
      en: The flames come from both ends at once. The top row is lit after 2 minutes, and the third candle of the bottom row one minute later.
      ko: 불은 양쪽 끝에서 동시에 옮겨 온다. 2분 뒤에 위쪽 행이 모두 켜지고, 1분이 더 지나면 아래쪽 행의 셋째 초가 켜진다.
  - input: |
      2 3
      0 2 1
      1 0 1
    output: "-1"
    note:
      en: The bottom left guest has only empty seats beside and above. A flame is not passed diagonally.
      ko: 왼쪽 아래에 앉은 사람은 옆과 위가 모두 빈자리이다. 불은 대각선으로 옮겨지지 않는다.
  - input: |
      1 3
      0 0 0
    output: "0"
    note:
      en: There is no unlit candle, so no time is needed.
      ko: 불을 붙일 초가 하나도 없으므로 시간이 들지 않는다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: fill, size: 3x4, ends: {first: lit}, flip: [none, both]}
  - {family: random, size: [5x8, 9x6], density: 0.2, scatter: {lit: 2..4}, want: answer > 2}
  - {family: edges, size: 4x6, density: 0, ends: {first: lit}, transpose: [false, true]}
  - {family: fill, size: [row, column], ends: {last: lit}}
  - {family: fill, size: max, with: lit}
  - {family: [spiral, staircase], size: max, ends: {first: lit}}
  - {family: maze, size: max, loops: 0.3, scatter: {lit: 2}}
