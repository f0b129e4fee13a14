# Takes the largest size for its counting sort, though there may be no block at all.
# hint en: The site may have no cabins, and then you print only 0. Check that you never take the largest or first of an empty list of sizes.
# hint ko: 모듈이 하나도 없으면 0만 출력해야 합니다. 비어 있는 크기 목록에서 최댓값이나 첫 원소를 읽지 않는지 확인하세요.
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
for size in range(1, max(sizes) + 1):
    for _ in range(sizes.count(size)):
        print(size)
