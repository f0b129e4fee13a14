# Follows every walk to its end, even after its letters differ from the word.
class Solution:
    def exist(self, board, word):
        left = {(r, c) for r in range(len(board)) for c in range(len(board[0]))}

        def spells(r, c, letters):
            if (r, c) not in left:
                return False
            letters += board[r][c]
            left.remove((r, c))
            found = letters == word or any(
                spells(nr, nc, letters) for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
            left.add((r, c))
            return found

        return any(spells(r, c, "") for r, c in sorted(left))
