format: 1
title: {en: Patches of Mould, ko: 곰팡이 얼룩}
aliases: [leetcode-200, leetcode-number-of-islands]
tags: [bfs, dfs, flood-fill, components, function]
difficulty: 1
order: 66
limits: {time: 1s, memory: 256MiB}
vars: {R: 1..300, C: 1..300}
input:
  - line: R C
  - grid: {rows: R, cols: C, separator: "", cells: {"0": clean, "1": mould}}
function:
  convention: leetcode
  signature: int numIslands(char[][] grid)
legend:
  clean: {en: a clean tile, ko: 깨끗한 타일}
  mould: {en: a mouldy tile, ko: 곰팡이가 핀 타일}
terrain: {open: mould, blocked: clean}
reference: {use: components, of: [mould], moves: orthogonal, report: count}
samples:
  - input: |
      3 4
      1010
      1110
      0001
    output: "2"
    note:
      en: Five tiles form a U. The bottom right tile touches it only at a corner, so it is a second patch.
      ko: 타일 다섯 개가 U자 모양의 얼룩을 이룬다. 맨 오른쪽 아래 타일은 이 얼룩과 꼭짓점에서만 닿아 있으므로 별개의 얼룩이다.
  - input: |
      1 2
      00
    output: "0"
    note:
      en: Both tiles are clean.
      ko: 두 타일이 모두 깨끗하다.
tests:
  - {family: exhaustive, max_cells: 1}
  - {family: random, size: [4x7, 9x5], density: 0.45, want: answer > 2}
  - {family: edges, size: 5x8, density: 0, transpose: [false, true]}
  - {family: comb, size: 7x11, flip: both, transpose: [false, true]}
  - {family: rings, size: 9x11}
  - {family: random, size: [row, column], density: 0.3}
  - {family: [fill, checkerboard], size: max}
  - {family: random, size: max, density: 0.4}
