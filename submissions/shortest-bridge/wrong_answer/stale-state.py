# Water that one island's search has seen stays closed to the next.
# hint en: Water that the search from one island has crossed may be needed for a shorter bridge from another. Clear its visited marks for each island.
# hint ko: 한 섬에서 탐색하며 지난 물 칸이 다른 섬의 더 짧은 다리에 쓰일 수 있습니다. 섬마다 물 칸의 방문 표시를 지우세요.
from collections import deque


def neighbours(r, c):
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < n:
            yield nr, nc


def fill(start, island):
    stack = [start]
    island.add(start)
    while stack:
        for to in neighbours(*stack.pop()):
            if to not in island and forest[to[0]][to[1]]:
                island.add(to)
                stack.append(to)


def bridge(island):
    todo = deque((at, 0) for at in sorted(island))
    while todo:
        at, length = todo.popleft()
        for to in neighbours(*at):
            if to not in seen and to not in island:
                if forest[to[0]][to[1]]:
                    return length
                seen.add(to)
                todo.append((to, length + 1))
    return n * n


n = int(input())
forest = [list(map(int, input().split())) for _ in range(n)]
islands, found, seen = [], set(), set()
for r in range(n):
    for c in range(n):
        if forest[r][c] and (r, c) not in found:
            islands.append(set())
            fill((r, c), islands[-1])
            found |= islands[-1]
print(min(bridge(island) for island in islands))
