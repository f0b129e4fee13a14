# Takes the largest of no sizes when every lamp is off.
# hint en: Every lamp may be off, and then both lines are 0. Check that you never take the largest of an empty list of sizes.
# hint ko: 전구가 모두 꺼져 있으면 두 줄 모두 0을 출력해야 합니다. 비어 있는 크기 목록에서 최댓값을 구하지 않는지 확인하세요.
from collections import deque


def measure(sr, sc):
    todo = deque([(sr, sc)])
    lit[sr][sc] = 0
    size = 0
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
sizes = [measure(r, c) for r in range(rows) for c in range(cols) if lit[r][c]]
print(len(sizes))
print(max(sizes))
