# Marks noisy cells with 1 in the same grid, and later takes them for generators.
# hint en: A noisy cell is not a generator, and does not make its neighbours noisy. Write the marks to another grid.
# hint ko: 시끄러운 칸은 발전기가 아니므로 이웃한 칸을 시끄럽게 하지 않습니다. 표시는 다른 격자에 하세요.
def solution(board):
    n = len(board)
    noisy = board
    for row in range(n):
        for col in range(n):
            if board[row][col] == 1:
                for r in range(row - 1, row + 2):
                    for c in range(col - 1, col + 2):
                        if 0 <= r < n and 0 <= c < n:
                            noisy[r][c] = 1
    return sum(row.count(0) for row in noisy)
