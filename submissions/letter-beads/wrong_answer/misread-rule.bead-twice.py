# Forbids only the bead that it has just come from.
# hint en: No bead can be used twice. Mark every bead that is on the thread, not only the last one.
# hint ko: 같은 구슬은 두 번 쓸 수 없습니다. 직전 구슬만이 아니라 실에 꿴 구슬을 모두 표시하세요.
class Solution:
    def exist(self, board, word):
        rows, cols = len(board), len(board[0])

        def spells(r, c, i):
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != word[i] or (r, c) in used[-2:]:
                return False
            if i + 1 == len(word):
                return True
            used.append((r, c))
            found = spells(r - 1, c, i + 1) or spells(r + 1, c, i + 1) or spells(r, c - 1, i + 1) or spells(r, c + 1, i + 1)
            used.pop()
            return found

        for row in range(rows):
            for col in range(cols):
                used = []
                if spells(row, col, 0):
                    return True
        return False
