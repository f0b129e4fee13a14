# Counts the moves from shore to shore, one more than the water cells.
# hint en: Count only the water cells of the bridge. That is one fewer than the moves from one island to the other.
# hint ko: 다리를 이루는 물 칸만 세세요. 한 섬에서 다른 섬까지의 이동 횟수보다 하나 적습니다.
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
    seen = set(island)
    todo = deque((at, 0) for at in sorted(island))
    while todo:
        at, length = todo.popleft()
        for to in neighbours(*at):
            if to not in seen:
                if forest[to[0]][to[1]]:
                    return length + 1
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
