# Never looks up, as if the scan had already dealt with the rows above.
# hint en: A picture can bend back up into rows that you have already scanned. Check that you look in all four directions.
# hint ko: 그림은 이미 훑은 위쪽 행으로 다시 꺾여 올라갈 수 있습니다. 상하좌우를 모두 살피는지 확인하세요.
from collections import deque


def measure(sr, sc):
    todo = deque([(sr, sc)])
    lit[sr][sc] = 0
    size = 0
    while todo:
        r, c = todo.popleft()
        size += 1
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and lit[nr][nc]:
                lit[nr][nc] = 0
                todo.append((nr, nc))
    return size


rows, cols = map(int, input().split())
lit = [list(map(int, input().split())) for _ in range(rows)]
sizes = [measure(r, c) for r in range(rows) for c in range(cols) if lit[r][c]]
print(len(sizes))
print(max(sizes, default=0))
