# Follows every route.
n, m = map(int, input().split())
beach = [list(map(int, input().split())) for _ in range(n)]


def most(row, col):
    moves = [(r, c) for r, c in ((row, col + 1), (row + 1, col), (row + 1, col + 1)) if r < n and c < m]
    return beach[row][col] + max((most(r, c) for r, c in moves), default=0)


print(most(0, 0))
