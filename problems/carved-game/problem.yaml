format: 1
title: {en: A Game Carved in Stone, ko: 돌에 새긴 놀이판}
aliases: [programmers-160585]
tags: [implementation, function]
difficulty: 2
order: 108
show_tests: true
limits: {time: 1s, memory: 256MiB}
input:
  - grid: {name: board, rows: 3, cols: 3, separator: "", cells: {".": empty, O: nought, X: cross}}
function:
  convention: programmers
  signature: int solution(string[] board)
legend:
  empty: {en: an empty cell, ko: 빈칸}
  nought: {en: a mark of the first player, ko: 먼저 두는 사람의 표시}
  cross: {en: a mark of the second player, ko: 나중에 두는 사람의 표시}
terrain: {open: empty, blocked: nought cross}
reference: {file: solve.cpp}
samples:
  - input: '[".X.", "O..", "..O"]'
    output: "1"
    note:
      en: For example, O marks the bottom right corner, X the middle of the top row, and O the middle of the left column. The game does not have to be over.
      ko: 예를 들어 O가 오른쪽 아래 구석에, X가 맨 위 행의 가운데에, O가 맨 왼쪽 열의 가운데에 차례로 두면 된다. 놀이가 끝나지 않았어도 괜찮다.
  - input: '["OX.", "O.X", "OX."]'
    output: "0"
    note:
      en: O has filled the first column, which ended the game with O's third mark. X cannot have made a third mark after that.
      ko: O가 세 번째 차례에 첫째 열을 채웠으므로 놀이는 그때 끝났다. 그 뒤에 X가 세 번째 표시를 할 수는 없다.
  - input: '["X..", "..O", ".X."]'
    output: "0"
    note:
      en: X has more marks than O, but X cannot move first.
      ko: X의 표시가 O보다 많은데, X는 먼저 둘 수 없다.
tests:
  # No line: the empty board, equal counts, a draw, and O two marks ahead.
  - {input: "...\n...\n...\n"}
  - {input: ".O.\n...\nX..\n"}
  - {input: "OXO\nOXX\nXOO\n"}
  - {input: "O..\n..O\n...\n"}
  # Proper wins, also with two lines that the last mark completes together.
  - {input: "X..\nOOO\n..X\n"}
  - {input: "O.X\n.XO\nXO.\n"}
  - {input: "OOO\nOXX\nOXX\n"}
  - {input: "OXO\nXOX\nOXO\n"}
  # Both have a line.
  - {input: "XXX\nOOO\n...\n"}
  - {input: "OXO\nOX.\nOX.\n"}
  # X has moved after a win of O, on each line that the samples leave out.
  - {input: "OOO\nX.X\n.X.\n"}
  - {input: "XX.\nOOO\n..X\n"}
  - {input: ".X.\nX.X\nOOO\n"}
  - {input: "XO.\n.OX\nXO.\n"}
  - {input: "X.O\n.XO\nX.O\n"}
  - {input: "OX.\nXO.\nX.O\n"}
  - {input: "X.O\nXO.\nOX.\n"}
  # O has moved after a win of X.
  - {input: "XXX\nOO.\nO.O\n"}
  - {input: "XO.\nXOO\nX.O\n"}
  - {input: "OOX\n.XO\nXO.\n"}
  - {input: "XOO\nOX.\n.OX\n"}
  # A win with the wrong number of marks.
  - {input: "OOO\n...\nX..\n"}
  - {input: "XXX\nO..\n.O.\n"}
