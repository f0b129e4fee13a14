# Counts the steps to new cabins, which leaves out the first cabin of each block.
# hint en: The size of a block includes the cabin where your search starts. A cabin on its own is a block of size 1.
# hint ko: 구역의 크기에는 탐색을 시작한 모듈도 포함됩니다. 홀로 있는 모듈은 크기가 1인 구역입니다.
from collections import deque

n = int(input())
site = [list(input()) for _ in range(n)]


def clear_block(row, col):
    site[row][col] = "0"
    todo = deque([(row, col)])
    size = 0
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and site[nr][nc] == "1":
                site[nr][nc] = "0"
                size += 1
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
