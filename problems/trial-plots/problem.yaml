format: 1
title: {en: Trial Plots, ko: 보리 시험 재배}
aliases: [2580]
tags: [backtracking]
difficulty: 3
order: 232
show_tests: true
limits: {time: 1s, memory: 256MiB}
input:
  - grid: {rows: 9, cols: 9, separator: " ", values: 0..9}
promise: {file: promise.cpp}
legend:
  cells: {en: "the variety in that plot, or 0 if the plot is empty", ko: "그 칸에 심은 품종(빈칸은 0)"}
terrain: {open: 0, blocked: 1..9}
reference: {file: solve.cpp}
checker: {file: check.cpp, protocol: kattis}
samples:
  - input: |
      6 1 3 4 2 5 8 7 9
      5 9 4 1 7 8 2 3 6
      7 2 8 3 6 9 1 5 4
      1 3 2 5 8 4 6 9 7
      9 8 6 7 3 1 5 4 2
      4 5 7 2 9 6 3 1 8
      8 6 5 9 1 7 4 2 3
      2 7 1 0 4 3 9 0 5
      3 4 9 8 5 2 7 0 1
    output: |
      6 1 3 4 2 5 8 7 9
      5 9 4 1 7 8 2 3 6
      7 2 8 3 6 9 1 5 4
      1 3 2 5 8 4 6 9 7
      9 8 6 7 3 1 5 4 2
      4 5 7 2 9 6 3 1 8
      8 6 5 9 1 7 4 2 3
      2 7 1 6 4 3 9 8 5
      3 4 9 8 5 2 7 6 1
    note:
      en: The last row lacks only a 6. The row above it lacks a 6 and an 8. The fourth column already has an 8, so the 6 goes there.
      ko: 마지막 행에는 6번만 빠져 있고, 그 윗행에는 6번과 8번이 빠져 있다. 넷째 열에는 이미 8번이 있으므로 그 열의 빈칸에는 6번을 심는다.
  - input: |
      1 8 4 2 5 0 3 6 0
      6 5 2 3 1 0 4 8 0
      7 3 9 4 8 6 2 1 5
      3 1 5 6 7 2 8 9 4
      9 4 6 1 3 8 5 7 2
      8 2 7 5 9 4 1 3 6
      5 9 1 7 4 3 6 2 8
      4 6 8 9 2 1 7 5 3
      2 7 3 8 6 5 9 4 1
    output: |
      1 8 4 2 5 7 3 6 9
      6 5 2 3 1 9 4 8 7
      7 3 9 4 8 6 2 1 5
      3 1 5 6 7 2 8 9 4
      9 4 6 1 3 8 5 7 2
      8 2 7 5 9 4 1 3 6
      5 9 1 7 4 3 6 2 8
      4 6 8 9 2 1 7 5 3
      2 7 3 8 6 5 9 4 1
    note:
      en: The first two rows both lack the varieties 7 and 9. The field with these two swapped in the four empty plots is also accepted.
      ko: 첫째 행과 둘째 행에는 모두 7번과 9번 품종이 빠져 있다. 네 빈칸에서 두 품종을 서로 바꾼 것도 정답이다.
tests:
  # Nothing to fill, and then only the first and the last cell.
  - {input: "1 8 4 2 5 7 3 6 9\n6 5 2 3 1 9 4 8 7\n7 3 9 4 8 6 2 1 5\n3 1 5 6 7 2 8 9 4\n9 4 6 1 3 8 5 7 2\n8 2 7 5 9 4 1 3 6\n5 9 1 7 4 3 6 2 8\n4 6 8 9 2 1 7 5 3\n2 7 3 8 6 5 9 4 1\n"}
  - {input: "0 1 8 5 2 3 7 6 9\n3 9 5 1 7 6 2 8 4\n6 2 7 4 9 8 1 5 3\n5 8 3 2 1 7 4 9 6\n1 7 4 8 6 9 3 2 5\n9 6 2 3 4 5 8 1 7\n2 3 1 6 5 4 9 7 8\n8 5 9 7 3 1 6 4 2\n7 4 6 9 8 2 5 3 0\n"}
  # One completion.
  - {input: "4 1 8 0 2 3 7 6 0\n3 9 5 1 0 6 2 8 4\n0 2 7 4 9 8 1 5 3\n5 0 3 2 1 7 0 9 6\n0 7 4 8 6 0 3 2 5\n9 6 2 3 4 5 8 1 0\n2 3 0 6 5 4 9 7 8\n8 5 9 7 0 1 6 4 2\n7 4 6 9 8 0 5 3 1\n"}
  - {input: "0 6 5 1 0 0 7 0 0\n8 2 1 7 0 3 0 5 6\n9 4 0 0 6 0 1 2 0\n2 8 4 3 7 1 9 6 5\n0 9 6 8 5 0 0 4 7\n5 0 3 6 0 0 2 0 1\n0 0 8 0 0 0 5 7 0\n0 1 2 9 8 5 6 0 4\n6 0 9 4 0 7 0 0 2\n"}
  - {input: "8 4 5 0 0 2 7 0 0\n7 9 0 0 0 0 3 2 8\n0 0 0 0 8 0 4 0 0\n0 6 8 0 2 1 0 7 4\n0 7 4 6 0 8 2 0 3\n0 0 2 0 0 5 0 0 0\n0 0 9 0 0 0 0 8 0\n3 0 0 9 5 7 1 0 0\n0 0 7 8 0 0 6 0 0\n"}
  # Several completions.
  - {input: "0 0 3 1 2 0 6 9 5\n9 2 0 7 3 0 0 8 0\n6 1 4 0 0 0 2 3 0\n1 0 6 0 9 5 0 0 0\n2 4 7 0 0 1 0 0 6\n5 0 8 6 7 0 4 1 3\n4 0 0 0 1 3 0 0 9\n0 0 0 9 0 0 0 0 0\n8 5 0 0 0 7 0 4 0\n"}
  - {input: "4 0 0 1 2 3 0 0 7\n1 8 0 0 6 0 0 4 5\n0 0 7 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 4 7 0 0 0\n0 4 0 3 8 2 0 0 0\n0 0 0 0 0 0 6 0 0\n0 7 0 0 1 0 5 9 3\n5 0 2 0 0 6 0 0 0\n"}
  - {input: "0 0 0 0 0 0 0 0 4\n0 0 0 0 0 0 0 0 0\n0 2 0 0 0 0 0 0 0\n0 1 0 8 0 7 0 0 0\n0 0 7 0 0 1 0 0 0\n0 0 8 0 0 0 0 0 0\n0 0 2 0 0 0 5 0 9\n6 8 9 0 0 0 0 0 0\n0 0 0 0 0 0 0 3 0\n"}
  - {family: fill, size: max}
  # One completion, for which plain backtracking writes 12,850 and 77,193 numbers.
  - {input: "0 0 0 0 4 0 0 0 6\n0 0 0 0 0 7 5 0 0\n3 0 0 0 6 0 0 1 0\n0 0 8 0 0 4 9 0 5\n0 0 0 0 2 0 0 0 0\n0 0 0 0 3 0 8 4 0\n9 0 0 0 0 0 0 6 0\n6 2 0 7 8 0 1 0 0\n7 5 0 3 1 0 2 8 0\n"}
  - {input: "0 0 0 0 3 0 0 0 0\n0 0 0 0 0 4 2 0 0\n0 0 2 5 0 7 0 0 1\n0 6 0 0 9 0 7 0 0\n0 5 0 0 0 8 0 0 0\n1 9 0 4 0 0 6 0 0\n0 0 0 0 7 2 0 4 0\n4 0 3 0 5 0 9 1 0\n0 0 0 3 0 0 0 0 5\n"}
