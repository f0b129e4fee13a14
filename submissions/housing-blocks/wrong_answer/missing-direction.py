# Never looks up, trusting that the rows above are finished.
# hint en: A block can bend back upwards or to the left of the cabin where you first find it. Check that you look in all four directions.
# hint ko: 구역은 처음 찾은 모듈에서 뻗어 나가다가 위쪽이나 왼쪽으로 꺾일 수 있습니다. 상하좌우를 모두 살피는지 확인하세요.
from collections import deque

n = int(input())
site = [list(input()) for _ in range(n)]


def clear_block(row, col):
    site[row][col] = "0"
    todo = deque([(row, col)])
    size = 0
    while todo:
        r, c = todo.popleft()
        size += 1
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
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
