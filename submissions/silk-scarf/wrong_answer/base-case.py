# Leaves the first row and column out of the maximum.
# hint en: One clean cell is a square too, even if it is in the first row or column.
# hint ko: 첫 행이나 첫 열에 있더라도 깨끗한 칸 하나는 정사각형입니다.
def solution(board):
    best = 0
    for r in range(1, len(board)):
        for c in range(1, len(board[0])):
            if board[r][c]:
                board[r][c] += min(board[r - 1][c], board[r][c - 1], board[r - 1][c - 1])
                best = max(best, board[r][c])
    return best * best
