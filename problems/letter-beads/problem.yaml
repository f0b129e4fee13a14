format: 1
title: {en: Letter Beads, ko: 글자 구슬 꿰기}
aliases: [leetcode-79, leetcode-word-search]
tags: [backtracking, dfs, strings, function]
difficulty: 2
order: 155
limits: {time: 2s, memory: 256MiB}
vars: {R: 1..6, C: 1..6, L: 1..15}
input:
  - line: R C L
  - grid: {name: board, rows: R, cols: C, separator: "", cells: {A..Z: upper, a..z: lower}}
  - list:
      name: word
      count: L
      each: letter
      layout: joined
      fields:
        letter: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
                 a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z]
function:
  convention: leetcode
  signature: bool exist(char[][] board, string word)
legend:
  upper: {en: a bead with that upper-case letter, ko: 그 대문자가 적힌 구슬}
  lower: {en: a bead with that lower-case letter, ko: 그 소문자가 적힌 구슬}
  word: {en: the letters to thread, ko: 꿸 글자}
  letter: {en: the letter on one bead of the bracelet, ko: 팔찌의 구슬 하나에 적힐 글자}
terrain: {open: upper.A, blocked: upper.B}
reference: {file: solve.cpp}
samples:
  - input: "3 4 6\nHaxo\nanna\nkeHh\nHannah\n"
    output: "true"
    note:
      en: Start at the `H` in the top left corner. Go down, then right three times, and then down.
      ko: 왼쪽 위 구석의 `H`에서 시작해 아래로 한 번, 오른쪽으로 세 번, 다시 아래로 한 번 간다.
  - input: "2 3 4\nnoN\nxoy\nnoon\n"
    output: "false"
    note:
      en: The word needs two beads with `n`, and the tray has only one. `N` is a different letter.
      ko: "`n` 구슬이 두 개 필요한데 판에는 하나뿐이다. `N`은 다른 글자이다."
tests:
  - {input: "1 1 1\nZ\nZ\n"}
  - {input: "1 1 1\nz\nZ\n"}
  - {input: "1 1 2\na\naa\n"}
  # The word uses every bead.
  - {input: "1 6 6\nabcdef\nfedcba\n"}
  - {input: "6 1 6\nu\nv\nw\nx\ny\nz\nzyxwvu\n"}
  - {input: "3 5 15\nABCDE\nLMNOF\nKJIHG\nABCDEFGHIJKLMNO\n"}
  # The next letter is only diagonal, only round an edge, or only on a bead that is already used.
  - {input: "2 2 2\nPQ\nRS\nPS\n"}
  - {input: "3 3 2\nghi\njkl\nmno\ngi\n"}
  - {input: "3 3 2\npqr\nstu\nvwx\npv\n"}
  - {input: "2 3 3\nTUV\nWXY\nUVW\n"}
  - {input: "3 3 5\nabx\ndcx\nxxa\nabcda\n"}
  # Only the last of the possible first beads works, and it needs beads that failed attempts have used.
  - {input: "2 4 5\nabbb\nxcxa\nabbbc\n"}
  # Whichever direction is tried first, one of these must give beads back.
  - {input: "3 4 12\nSaaa\naaaa\naaaE\nSaaaaaaaaaaE\n"}
  - {input: "4 4 15\nSaaa\naaaa\naaEa\naaaa\nSaaaaaaaaaaaaaE\n"}
  - {input: "6 6 15\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAAAAAAAAAAA\n"}
  # Every walk fails only at the last letter.
  - {input: "6 6 15\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAB\nAAAABC\nAAAAAAAAAAAAAAC\n"}
  - {input: "6 6 15\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAA\nAAAAAAAAAAAAAAB\n"}
  - {family: weights, size: max, lists: {word: {length: max}}}
