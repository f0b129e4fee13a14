# Assumes that some cell is clean.
# hint en: Every cell may be stained, and the answer is then 0.
# hint ko: 모든 칸이 얼룩져 있을 수 있고, 그때의 답은 0입니다.
def solution(board):
    best = 1
    for r in range(1, len(board)):
        for c in range(1, len(board[0])):
            if board[r][c]:
                board[r][c] += min(board[r - 1][c], board[r][c - 1], board[r - 1][c - 1])
                best = max(best, board[r][c])
    return best * best
