# Counts four crates for every square.
# hint en: A crate that is in several squares leaves only once. Count the marked cells, not the squares.
# hint ko: 여러 정사각형에 속한 상자도 한 번만 출고됩니다. 정사각형이 아니라 표시한 칸을 세세요.
def solution(m, n, board):
    board = [list(row) for row in board]
    shipped = 0
    while True:
        marked = []
        for r in range(m - 1):
            for c in range(n - 1):
                if "." != board[r][c] == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                    marked.extend([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)])
        if not marked:
            return shipped
        shipped += len(marked)
        for r, c in marked:
            board[r][c] = "."
        board = [list(row) for row in zip(*(sorted(column, key=str.isalpha) for column in zip(*board)))]
