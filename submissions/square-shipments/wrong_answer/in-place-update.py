# Removes a square as soon as it finds it.
# hint en: Squares may overlap. Mark all of them first, and only then remove their crates.
# hint ko: 정사각형끼리 겹칠 수 있습니다. 먼저 모두 표시한 다음에 상자를 지우세요.
def solution(m, n, board):
    board = [list(row) for row in board]
    shipped = 0
    while True:
        marked = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if "." != board[r][c] == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                    marked.update([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)])
                    board[r][c] = board[r][c + 1] = board[r + 1][c] = board[r + 1][c + 1] = "."
        if not marked:
            return shipped
        shipped += len(marked)
        for r, c in marked:
            board[r][c] = "."
        board = [list(row) for row in zip(*(sorted(column, key=str.isalpha) for column in zip(*board)))]
