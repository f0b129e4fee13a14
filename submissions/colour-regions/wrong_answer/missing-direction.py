# Never looks up, as if the scan had already dealt with the rows above.
# hint en: A region can bend back up into rows that you have already scanned. Check that you look in all four directions.
# hint ko: 영역은 이미 훑은 위쪽 행으로 다시 꺾여 올라갈 수 있습니다. 상하좌우를 모두 살피는지 확인하세요.
from collections import deque


def visit(quilt, seen, sr, sc):
    todo = deque([(sr, sc)])
    seen[sr][sc] = True
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and quilt[nr][nc] == quilt[r][c]:
                seen[nr][nc] = True
                todo.append((nr, nc))


def count_regions(quilt):
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c]:
                regions += 1
                visit(quilt, seen, r, c)
    return regions


n = int(input())
day = [input() for _ in range(n)]
night = [row.replace("G", "R") for row in day]
print(count_regions(day), count_regions(night))
