# Model-written. Bug: the letter table has L and R the wrong way round for the table of moves.
from collections import deque


def solve():
    R, C, sr, sc, tr, tc = map(int, input().split())
    floor = [input() for _ in range(R)]
    dr = [-1, 1, 0, 0]
    dc = [0, 0, 1, -1]
    letters = "UDLR"
    came = [[None] * C for _ in range(R)]
    came[sr][sc] = -1
    q = deque([(sr, sc)])
    while q:
        r, c = q.popleft()
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < R and 0 <= nc < C and floor[nr][nc] == "." and came[nr][nc] is None:
                came[nr][nc] = d
                q.append((nr, nc))
    if came[tr][tc] is None:
        print(-1)
        return
    route = []
    r, c = tr, tc
    while (r, c) != (sr, sc):
        d = came[r][c]
        route.append(letters[d])
        r -= dr[d]
        c -= dc[d]
    print(len(route))
    print("".join(reversed(route)))


solve()
