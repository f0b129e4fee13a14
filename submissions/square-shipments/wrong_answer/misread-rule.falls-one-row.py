# Moves each crate down by at most one row in a round.
# hint en: A crate falls until there is no gap below it, which may be many rows.
# hint ko: 상자는 아래에 빈 칸이 없을 때까지 떨어집니다. 한 번에 여러 행을 떨어질 수 있습니다.
def solution(m, n, board):
    board = [list(row) for row in board]
    shipped = 0
    while True:
        marked = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if "." != board[r][c] == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                    marked.update([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)])
        if not marked:
            return shipped
        shipped += len(marked)
        for r, c in marked:
            board[r][c] = "."
        for r in range(m - 1, 0, -1):
            for c in range(n):
                if board[r][c] == ".":
                    board[r][c], board[r - 1][c] = board[r - 1][c], "."
