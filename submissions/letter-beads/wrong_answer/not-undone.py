# Clears the marks for each first bead, but not when the search returns.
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
            return found

        for row in range(rows):
            for col in range(cols):
                used = set()
                if spells(row, col, 0):
                    return True
        return False
