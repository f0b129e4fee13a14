# Measures the distance from each cell to every generator.
def solution(board):
    cells = [(r, c) for r in range(len(board)) for c in range(len(board))]
    generators = [(r, c) for r, c in cells if board[r][c]]
    return sum(all(max(abs(r - row), abs(c - col)) > 1 for row, col in generators) for r, c in cells)
