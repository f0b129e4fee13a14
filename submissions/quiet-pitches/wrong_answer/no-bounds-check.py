# Lets the index -1 mark the opposite edge.
def solution(board):
    n = len(board)
    noisy = [row[:] for row in board]
    for row in range(n):
        for col in range(n):
            if board[row][col] == 1:
                for r in range(row - 1, row + 2):
                    for c in range(col - 1, col + 2):
                        if r < n and c < n:
                            noisy[r][c] = 1
    return sum(row.count(0) for row in noisy)
