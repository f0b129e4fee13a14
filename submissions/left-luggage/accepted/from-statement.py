from collections import deque


def distance(maps, source, target):
    n, m = len(maps), len(maps[0])
    start = next((r, row.index(source)) for r, row in enumerate(maps) if source in row)
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if maps[r][c] == target:
            return dist[r, c]
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and maps[nr][nc] != "X" and (nr, nc) not in dist:
                dist[nr, nc] = dist[r, c] + 1
                queue.append((nr, nc))
    return -1


def solution(maps):
    first = distance(maps, "S", "L")
    second = distance(maps, "L", "E")
    return -1 if first < 0 or second < 0 else first + second
