# Checks every square.
def solution(board):
    rows, cols = len(board), len(board[0])
    return max(k * k for r in range(rows) for c in range(cols) for k in range(min(rows - r, cols - c) + 1)
               if all(0 not in row[c:c + k] for row in board[r:r + k]))
