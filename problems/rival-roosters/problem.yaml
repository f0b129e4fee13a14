format: 1
title: {en: Rival Roosters, ko: 사이 나쁜 수탉}
aliases: [programmers-81302]
tags: [implementation, bfs, function]
difficulty: 2
order: 132
show_tests: true
limits: {time: 1s, memory: 256MiB}
input:
  - grid: {name: places, rows: 5, cols: 5, layers: 5, separator: "", cells: {O: free, X: wall, P: rooster}}
function:
  convention: programmers
  signature: int[] solution(string[][] places)
legend:
  free: {en: empty floor, ko: 빈 바닥}
  wall: {en: a bale of straw, ko: 짚단}
  rooster: {en: a rooster, ko: 수탉}
reference: {file: solve.cpp}
brute_force_cells: 125
samples:
  - input: |
      [["PXPOO", "OOOOO", "OOOOO", "OOOOP", "OOOOO"],
       ["OOOOO", "OPOPO", "OOOOO", "OOOOO", "OOOOO"],
       ["OOOOO", "OPXOO", "OXPOO", "OOOOO", "OOOOO"],
       ["OOOOO", "OPXOO", "OOPOO", "OOOOO", "OOOOO"],
       ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOPP"]]
    output: "[1, 0, 1, 0, 0]"
    note:
      en: >-
        In the first barn, a bale separates the two roosters of the top row, and the way round it takes four steps. In the second,
        the cell between the roosters is empty. In the third, bales block both ways between the roosters, but in the fourth they
        block only one. In the fifth, the roosters are side by side.
      ko: >-
        첫 번째 닭장에서는 맨 위 행의 두 수탉 사이에 짚단이 있고, 돌아가려면 네 걸음이 든다. 두 번째 닭장에서는 두 수탉 사이가
        비어 있다. 세 번째 닭장에서는 두 수탉 사이의 두 길이 모두 막혀 있지만, 네 번째 닭장에서는 한쪽만 막혀 있다. 다섯 번째
        닭장에서는 두 수탉이 바로 옆에 있다.
  - input: |
      [["OOOOO", "OXXXO", "OOOOO", "OOOOO", "OOOOO"],
       ["POOPO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"],
       ["OOOOO", "OOPOO", "OOOOO", "OOOPO", "OOOOO"],
       ["PPPPP", "PPPPP", "PPPPP", "PPPPP", "PPPPP"],
       ["XXXXX", "XXXXX", "XXPXX", "XXXXX", "XXXXX"]]
    output: "[1, 1, 1, 0, 1]"
    note:
      en: >-
        A barn with no rooster, or with only one, is peaceful. In the second and third barns, the roosters are three steps apart.
        Only the fourth barn has a fight.
      ko: >-
        수탉이 없거나 한 마리뿐인 닭장은 평화롭다. 두 번째와 세 번째 닭장의 수탉들은 세 걸음 떨어져 있다. 싸움은 네 번째 닭장에서만
        일어난다.
tests:
  # Side by side, in each corner.
  - input: "PPOOO\nOOOOO\nOOOOO\nOOOOO\nOOOOO\n\
      OOOOO\nOOOOO\nOOOOO\nPOOOO\nPOOOO\n\
      POOOO\nOOOOO\nOOOOO\nOOOOO\nPOOOO\n\
      OOOOP\nOOOOP\nOOOOO\nOOOOO\nOOOOO\n\
      OOOOO\nOOOOO\nOOOOO\nOOOOO\nOOOPP\n"
  # Two cells apart in a row, and in a column, with and without a bale.
  - input: "OOOOO\nOOOOO\nOOOOO\nOOOOO\nOOPOP\n\
      OOOOO\nOOOOO\nOOOOO\nOOOOO\nOOPXP\n\
      POPXO\nOXOOO\nOOOOO\nOOOOO\nOOOOO\n\
      OOOOO\nOOOOO\nPXPOO\nOOOOO\nOOOOO\n\
      OOOOO\nOOOOP\nPOOOO\nOOOOO\nOOOOO\n"
  - input: "OOOOO\nOOOOO\nOOOOP\nOOOOX\nOOOOP\n\
      OOOOO\nOOOOO\nOOOOP\nOOOOO\nOOOOP\n\
      POOOO\nXOOOO\nPOOOO\nOOOOO\nOOOOO\n\
      POOOO\nOXOOO\nPOOOO\nXOOOO\nOOOOO\n\
      POOOP\nOOOOO\nOOOOO\nOOOOO\nOOOOO\n"
  # Each diagonal, with each choice of bales.
  - input: "OOOOO\nOOOOO\nOOOOO\nOOOPO\nOOOOP\n\
      OOOOO\nOOOOO\nOOOOO\nOOOPX\nOOOOP\n\
      POOOO\nXPOOO\nOOOOO\nOOOOO\nOOOOO\n\
      OOOOO\nOOOOO\nOOOOO\nOOOPX\nOOOXP\n\
      PXOOO\nXPOOO\nOOOOO\nOOOOO\nOOOOO\n"
  - input: "OOOOO\nOOOOO\nOOOOO\nXPOOO\nPXOOO\n\
      OOOXP\nOOOPX\nOOOOO\nOOOOO\nOOOOO\n\
      OOOOO\nOOOOO\nOOOOO\nXPOOO\nPOOOO\n\
      OOOOP\nOOOPX\nOOOOO\nOOOOO\nOOOOO\n\
      OOOOO\nOOPOO\nOPOOO\nOOOOO\nOOOOO\n"
  # Three steps apart, and crowded barns that are peaceful.
  - input: "OPOOO\nOOOOO\nOOOOO\nOPOOO\nOOOOO\n\
      OOOOO\nOOOOO\nOOPOO\nOOOOO\nOPOOO\n\
      OOOOO\nPOOOO\nOOPOO\nOOOOO\nOOOOO\n\
      XPXPX\nPXPXP\nXPXPX\nPXPXP\nXPXPX\n\
      POOPO\nOOXOO\nOPXPO\nOOXOO\nPOOPO\n"
  - {family: fill, size: max, invert: [false, true]}
  - {family: random, size: max, density: 0.3, scatter: {rooster: 14}, count: 4}
  - {family: random, size: max, density: 0.6, scatter: {rooster: 20}, count: 4}
