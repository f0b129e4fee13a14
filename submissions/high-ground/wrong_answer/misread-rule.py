# Tries levels only up to N, as if N bounded the heights too.
# hint en: N is the size of the map, not a limit on the heights. Try every level of the cloud up to the highest cell.
# hint ko: N은 지도의 크기일 뿐 높이의 상한이 아닙니다. 구름의 높이를 가장 높은 칸의 높이까지 모두 확인하세요.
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
print(max(count_islands(level) for level in range(n + 1)))
