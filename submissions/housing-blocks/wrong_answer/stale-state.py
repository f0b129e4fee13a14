# Never resets the count, so each size includes the blocks before it.
# hint en: Each size counts the cabins of one block only. Reset the count whenever you start a new block.
# hint ko: 크기는 그 구역의 모듈만 센 값이어야 합니다. 새 구역을 탐색할 때마다 개수를 초기화하세요.
from collections import deque

n = int(input())
site = [list(input()) for _ in range(n)]
size = 0


def clear_block(row, col):
    global size
    site[row][col] = "0"
    todo = deque([(row, col)])
    while todo:
        r, c = todo.popleft()
        size += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and site[nr][nc] == "1":
                site[nr][nc] = "0"
                todo.append((nr, nc))
    return size


sizes = []
for r in range(n):
    for c in range(n):
        if site[r][c] == "1":
            sizes.append(clear_block(r, c))
print(len(sizes))
for size in sorted(sizes):
    print(size)
