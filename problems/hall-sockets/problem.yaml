format: 1
title: {en: Sockets in the Hall, ko: 전시장의 콘센트}
aliases: [15686]
tags: [brute-force, backtracking]
difficulty: 3
order: 205
show_tests: true
limits: {time: 1s, memory: 512MiB}
vars: {N: 2..50, M: 1..13}
input:
  - line: N M
  - grid:
      rows: N
      cols: N
      separator: " "
      cells: {"0": free, "1": booth, "2": socket}
      markers: {booth: 1..2*N, socket: M..13}
legend:
  M: {en: the greatest number of sockets that may be switched on, ko: 켤 수 있는 콘센트의 최대 개수}
  free: {en: bare floor, ko: 빈 바닥}
  booth: {en: a booth, ko: 부스}
  socket: {en: a socket, ko: 콘센트}
terrain: {open: free, blocked: free}
reference: {file: solve.cpp}
brute_force_cells: 2500
samples:
  - input: |
      4 1
      1 0 0 2
      0 0 0 0
      0 2 0 1
      1 0 0 0
    output: |
      7
    note:
      en: With the socket in the third row, the booths need cables of 3, 2 and 2, from top to bottom. With the other socket they would need 3 + 2 + 6 = 11.
      ko: 셋째 행의 콘센트를 켜면 위쪽 부스부터 차례로 길이 3, 2, 2의 전선이 필요하다. 다른 콘센트를 켜면 3 + 2 + 6 = 11이 필요하다.
  - input: |
      5 2
      2 1 0 0 0
      1 0 0 0 0
      0 0 2 0 0
      0 0 0 0 1
      0 0 0 1 2
    output: |
      4
    note:
      en: Switch on the two sockets in the corners. Each of the four booths then needs a cable of length 1.
      ko: 구석에 있는 두 콘센트를 켜면 네 부스 모두 길이 1의 전선으로 연결된다.
tests:
  - {input: "2 1\n2 0\n0 1\n"}
  - {input: "2 3\n2 2\n1 2\n"}
  # The middle socket is the best one alone, but is not one of the best two.
  - {input: "7 2\n2 1 0 0 0 0 0\n1 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 2 0 0 1\n0 0 0 0 0 0 0\n0 0 0 0 0 0 1\n1 0 0 0 0 1 2\n"}
  - {family: fill, size: 4, vars: {M: [1, 2]}, scatter: {booth: 8, socket: 5}}
  - {family: fill, size: 9, vars: {M: [2, 3, 5]}, scatter: {booth: 18, socket: 9}}
  - {family: fill, size: 20, vars: {M: [4, 12]}, scatter: {booth: 40, socket: 13}}
  - {family: fill, size: max, vars: {M: 1}, ends: {first: booth, last: socket}, scatter: {booth: [0, 99], socket: 0}}
  - {family: fill, size: max, vars: {M: [6, 9, 13]}, scatter: {booth: 100, socket: 13}}
