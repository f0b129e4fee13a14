# Lets the frog hop off the table and back.
# hint en: Every hop must land on the table, even if a way outside it would be shorter. Check both the row and the column after each hop.
# hint ko: 밖을 거치는 편이 빠르더라도 개구리는 항상 탁자 위에 내려야 합니다. 뛸 때마다 행과 열이 모두 범위 안인지 확인하세요.
from collections import deque

HOPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest(n, start, goal):
    hops = {start: 0}
    todo = deque([start])
    while todo:
        r, c = todo.popleft()
        if (r, c) == goal:
            return hops[goal]
        for dr, dc in HOPS:
            nr, nc = r + dr, c + dc
            if (nr, nc) not in hops:
                hops[nr, nc] = hops[r, c] + 1
                todo.append((nr, nc))


for _ in range(int(input())):
    n = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(fewest(n, start, goal))
