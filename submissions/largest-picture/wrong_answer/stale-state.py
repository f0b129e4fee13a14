# Never resets the size, so each picture includes all those before it.
# hint en: Each size counts the lamps of one picture only. Reset it whenever you start a new picture.
# hint ko: 크기는 그 그림의 전구만 센 값이어야 합니다. 새 그림을 탐색할 때마다 크기를 초기화하세요.
from collections import deque


def measure(sr, sc):
    global size
    todo = deque([(sr, sc)])
    lit[sr][sc] = 0
    while todo:
        r, c = todo.popleft()
        size += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and lit[nr][nc]:
                lit[nr][nc] = 0
                todo.append((nr, nc))
    return size


rows, cols = map(int, input().split())
lit = [list(map(int, input().split())) for _ in range(rows)]
size = 0
sizes = [measure(r, c) for r in range(rows) for c in range(cols) if lit[r][c]]
print(len(sizes))
print(max(sizes, default=0))
