# Prices each straight run with one elbow, and improves every cell until nothing changes.
def solution(board):
    n = len(board)
    best, before = {(0, 0): -500}, None
    while best != before:
        before = dict(best)
        for (row, col), cost in before.items():
            for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                r, c, total = row + dr, col + dc, cost + 600
                while 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                    best[r, c] = min(best.get((r, c), total), total)
                    r, c, total = r + dr, c + dc, total + 100
    return best[n - 1, n - 1]
