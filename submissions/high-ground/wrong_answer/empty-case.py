# Leaves out level 0, at which nothing is hidden.
# hint en: The cloud may be at level 0, which hides nothing and leaves one island. Try the levels from 0, not from 1.
# hint ko: 구름의 높이가 0이면 아무 칸도 가려지지 않아 섬이 하나 보입니다. 높이를 1이 아니라 0부터 확인하세요.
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
    seen = [[False] * n for _ in range(n)]
    islands = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c] and height[r][c] > level:
                islands += 1
                visit(level, seen, r, c)
    return islands


n = int(input())
height = [list(map(int, input().split())) for _ in range(n)]
print(max(count_islands(level) for level in range(1, 101)))
