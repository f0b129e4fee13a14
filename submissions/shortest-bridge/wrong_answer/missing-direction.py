# Looks only down and right.
# hint en: Both an island and a bridge can turn upwards or to the left. Look in all four directions when you find islands and when you build.
# hint ko: 섬과 다리 모두 위쪽이나 왼쪽으로 꺾일 수 있습니다. 섬을 찾을 때도 다리를 놓을 때도 상하좌우를 모두 살펴보세요.
from collections import deque


def neighbours(r, c):
    for nr, nc in ((r + 1, c), (r, c + 1)):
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
    seen = set(island)
    todo = deque((at, 0) for at in sorted(island))
    while todo:
        at, length = todo.popleft()
        for to in neighbours(*at):
            if to not in seen:
                if forest[to[0]][to[1]]:
                    return length
                seen.add(to)
                todo.append((to, length + 1))
    return n * n


n = int(input())
forest = [list(map(int, input().split())) for _ in range(n)]
islands, found = [], set()
for r in range(n):
    for c in range(n):
        if forest[r][c] and (r, c) not in found:
            islands.append(set())
            fill((r, c), islands[-1])
            found |= islands[-1]
print(min(bridge(island) for island in islands))
