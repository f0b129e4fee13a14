# Model-written. Bug: a depth-first search keeps the first distance it gives each cell.
import sys
sys.setrecursionlimit(10 ** 6)

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
count = [[0] * m for _ in range(n)]


def go(x, y, k):
    if x < 0 or y < 0 or x >= n or y >= m:
        return
    if maze[x][y] == '0' or count[x][y]:
        return
    count[x][y] = k
    go(x + 1, y, k + 1)
    go(x, y + 1, k + 1)
    go(x - 1, y, k + 1)
    go(x, y - 1, k + 1)


go(0, 0, 1)
print(count[n - 1][m - 1])
