# The table of moves has up-right twice, and lacks up-left.
# hint en: Land is joined in all eight directions. Check that your table of moves has each of the four diagonals exactly once.
# hint ko: 땅은 여덟 방향으로 이어집니다. 이동 방향 배열에 네 대각선이 한 번씩 모두 들어 있는지 확인하세요.
from collections import deque

MOVES = [(-1, 1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def visit(sr, sc):
    todo = deque([(sr, sc)])
    seen[sr][sc] = True
    while todo:
        r, c = todo.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and land[nr][nc] and not seen[nr][nc]:
                seen[nr][nc] = True
                todo.append((nr, nc))


while True:
    cols, rows = map(int, input().split())
    if cols == 0:
        break
    land = [list(map(int, input().split())) for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]
    islands = 0
    for r in range(rows):
        for c in range(cols):
            if land[r][c] and not seen[r][c]:
                islands += 1
                visit(r, c)
    print(islands)
