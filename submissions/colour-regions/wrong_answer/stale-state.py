# Keeps the visited marks of the first count for the second.
# hint en: The count by lamplight is a new search. Clear the visited marks after you count the regions by day.
# hint ko: 등불 아래의 영역은 처음부터 새로 세어야 합니다. 낮의 영역을 센 뒤 방문 표시를 지우세요.
from collections import deque


def visit(quilt, seen, sr, sc):
    todo = deque([(sr, sc)])
    seen[sr][sc] = True
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and quilt[nr][nc] == quilt[r][c]:
                seen[nr][nc] = True
                todo.append((nr, nc))


def count_regions(quilt):
    regions = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c]:
                regions += 1
                visit(quilt, seen, r, c)
    return regions


n = int(input())
seen = [[False] * n for _ in range(n)]
day = [input() for _ in range(n)]
night = [row.replace("G", "R") for row in day]
print(count_regions(day), count_regions(night))
