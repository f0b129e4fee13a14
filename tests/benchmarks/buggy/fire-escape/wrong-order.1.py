# Model-written. Bug: the jackrabbit is queued ahead of the fire, so it hops before the fire spreads.
import sys
from collections import deque


def escape():
    R, C = map(int, sys.stdin.readline().split())
    prairie = [list(sys.stdin.readline().rstrip()) for _ in range(R)]
    q = deque()
    for i in range(R):
        for j in range(C):
            if prairie[i][j] == 'J':
                q.appendleft((i, j, 'J', 0))
            elif prairie[i][j] == 'F':
                q.append((i, j, 'F', 0))
    while q:
        i, j, who, t = q.popleft()
        for y, x in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if not (0 <= y < R and 0 <= x < C):
                if who == 'J':
                    return t + 1
                continue
            if prairie[y][x] == '.' or (who == 'F' and prairie[y][x] == 'J'):
                prairie[y][x] = who
                q.append((y, x, who, t + 1))
    return 'IMPOSSIBLE'


print(escape())
