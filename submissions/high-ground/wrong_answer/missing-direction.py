# Never looks up, as if the scan had already dealt with the rows above.
# hint en: An island can bend back up into rows that you have already scanned. Check that you look in all four directions.
# hint ko: 섬은 이미 훑은 위쪽 행으로 다시 꺾여 올라갈 수 있습니다. 상하좌우를 모두 살피는지 확인하세요.
from collections import deque


def visit(level, seen, sr, sc):
    todo = deque([(sr, sc)])
    seen[sr][sc] = True
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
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
print(max(count_islands(level) for level in range(101)))
