# Marks a lamp only as it leaves the queue, so it may be queued and counted many times.
# hint en: A lamp that is queued from two neighbours is counted twice. Mark each lamp as you push it, not as you take it out.
# hint ko: 두 이웃에서 각각 큐에 넣은 전구는 두 번 세어집니다. 큐에서 꺼낼 때가 아니라 넣을 때 방문 표시를 하세요.
from collections import deque


def measure(sr, sc):
    todo = deque([(sr, sc)])
    size = 0
    while todo:
        r, c = todo.popleft()
        lit[r][c] = 0
        size += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and lit[nr][nc]:
                todo.append((nr, nc))
    return size


rows, cols = map(int, input().split())
lit = [list(map(int, input().split())) for _ in range(rows)]
sizes = [measure(r, c) for r in range(rows) for c in range(cols) if lit[r][c]]
print(len(sizes))
print(max(sizes, default=0))
