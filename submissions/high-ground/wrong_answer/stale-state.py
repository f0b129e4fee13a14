# Keeps the visited marks from one level to the next.
# hint en: Each level of the cloud needs a new count of the islands. Clear the visited marks whenever the level changes.
# hint ko: 구름의 높이마다 섬을 새로 세어야 합니다. 높이를 바꿀 때마다 방문 표시를 지우세요.
from collections import deque


def visit(level, seen, sr, sc):
    todo = deque([(sr, sc)])
    seen[sr][sc] = True
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and height[nr][nc] > level:
                seen[nr][nc] = True
                todo.append((nr, nc))


def count_islands(level):
    islands = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c] and height[r][c] > level:
                islands += 1
                visit(level, seen, r, c)
    return islands


n = int(input())
height = [list(map(int, input().split())) for _ in range(n)]
seen = [[False] * n for _ in range(n)]
print(max(count_islands(level) for level in range(101)))
