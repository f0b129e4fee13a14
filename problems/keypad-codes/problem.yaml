format: 1
title: {en: Keypad Codes, ko: 밀어서 누르는 비밀번호}
aliases: [2210]
tags: [dfs, brute-force]
difficulty: 2
order: 118
show_tests: true
limits: {time: 2s, memory: 128MiB}
input:
  - grid: {rows: 5, cols: 5, separator: " ", values: 0..9}
legend:
  cells: {en: the digit on that key, ko: 그 키에 적힌 숫자}
reference: {file: solve.cpp}
samples:
  - input: |
      7 0 0 0 0
      0 0 0 0 0
      0 0 0 0 0
      0 0 0 0 0
      0 0 0 0 0
    output: |
      15
    note:
      en: >-
        The finger can return to the 7 only after an even number of slides. So the 7s of a code are all in odd places, as in 700070, or
        all in even places, as in 070707. There are 7 codes of each kind, and 000000.
      ko: >-
        7로 돌아오려면 손가락을 짝수 번 밀어야 한다. 따라서 7은 700070처럼 홀수 번째 자리에만 있거나 070707처럼 짝수 번째 자리에만
        있다. 각각 7가지이고, 여기에 000000을 더한다.
  - input: |
      3 8 3 8 3
      8 3 8 3 8
      3 8 3 8 3
      8 3 8 3 8
      3 8 3 8 3
    output: |
      2
    note:
      en: The finger must move for each digit, so the only codes are 383838 and 838383.
      ko: 숫자를 하나 입력할 때마다 손가락을 옮겨야 하므로 383838과 838383만 입력할 수 있다.
tests:
  - {family: fill, size: max, invert: [false, true]}
  - {family: random, size: max, density: 0.2, terrain: {open: 0, blocked: 1..9}, count: 2}
  - {family: weights, size: max, with: [0..1, 7..9]}
  - {family: weights, size: max, count: 3}
  - {family: weights, size: max, best_of: 30}
