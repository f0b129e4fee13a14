# Marks a cabin as it leaves the queue, so it can be queued, and counted, more than once.
# hint en: A cabin that is queued from two neighbours is counted twice. Mark each cabin as you push it, not as you take it out.
# hint ko: 두 이웃에서 각각 큐에 넣은 모듈은 두 번 세어집니다. 큐에서 꺼낼 때가 아니라 넣을 때 방문 표시를 하세요.
from collections import deque

n = int(input())
site = [list(input()) for _ in range(n)]


def clear_block(row, col):
    todo = deque([(row, col)])
    size = 0
    while todo:
        r, c = todo.popleft()
        site[r][c] = "0"
        size += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and site[nr][nc] == "1":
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
