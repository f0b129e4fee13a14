# Starts only from the first bead that has the word's first letter.
# hint en: Several beads may have the first letter. If one fails, try the others.
# hint ko: 첫 글자가 적힌 구슬은 여러 개일 수 있습니다. 하나가 실패하면 다른 구슬에서도 시작해 보세요.
class Solution:
    def exist(self, board, word):
        rows, cols = len(board), len(board[0])

        def spells(r, c, i):
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i] or (r, c) in used:
                return False
            if i + 1 == len(word):
                return True
            used.add((r, c))
            found = spells(r - 1, c, i + 1) or spells(r + 1, c, i + 1) or spells(r, c - 1, i + 1) or spells(r, c + 1, i + 1)
            used.discard((r, c))
            return found

        for row in range(rows):
            for col in range(cols):
                used = set()
                if board[row][col] == word[0]:
                    return spells(row, col, 0)
        return False
