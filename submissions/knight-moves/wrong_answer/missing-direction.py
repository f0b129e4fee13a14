# The table of hops has (-2, 1) twice, and lacks (-2, -1).
# hint en: The frog has eight different hops. Check the signs in your table, so that none is repeated or missing.
# hint ko: 개구리가 뛰는 방향은 여덟 가지입니다. 겹치거나 빠진 방향이 없는지 배열의 부호를 확인하세요.
from collections import deque

HOPS = [(-2, 1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest(n, start, goal):
    hops = {start: 0}
    todo = deque([start])
    while todo:
        r, c = todo.popleft()
        if (r, c) == goal:
            return hops[goal]
        for dr, dc in HOPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in hops:
                hops[nr, nc] = hops[r, c] + 1
                todo.append((nr, nc))


for _ in range(int(input())):
    n = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(fewest(n, start, goal))
