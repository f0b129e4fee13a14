# Searches from each arm with no visited marks, because the reach already ends the search.
# hint en: Without visited marks, the queue grows threefold with each step. Mark a cell when you add it to the queue.
# hint ko: 방문 표시가 없으면 한 칸 멀어질 때마다 큐가 세 배로 커집니다. 큐에 넣을 때 방문 표시를 하세요.
from collections import deque
from itertools import combinations

n, m, reach = map(int, input().split())
start = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}


def choice(stones, row, arm):
    found = []
    todo = deque([(1, arm, row - 1)])
    while todo:
        distance, c, r = todo.popleft()
        if (r, c) in stones:
            found.append((distance, c, r))
        if found or distance == reach:
            continue
        for nr, nc in ((r, c - 1), (r - 1, c), (r, c + 1)):
            if nr >= 0 and 0 <= nc < m:
                todo.append((distance + 1, nc, nr))
    return {(r, c) for _, c, r in sorted(found)[:1]}


def picked(arms):
    stones = set(start)
    for row in range(n, 0, -1):
        stones -= set().union(*(choice(stones, row, arm) for arm in arms))
    return len(start) - len(stones)


print(max(map(picked, combinations(range(m), 3))))
