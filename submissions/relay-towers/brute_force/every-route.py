# Follows every route.
n = int(input())
towers = [list(map(int, input().split())) for _ in range(n)]


def routes(r, c):
    if r >= n or c >= n or towers[r][c] == 0:
        return int(r == c == n - 1)
    return routes(r + towers[r][c], c) + routes(r, c + towers[r][c])


print(routes(0, 0))
