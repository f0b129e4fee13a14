# Searches breadth first, and keeps the first total that reaches each chamber.
from collections import deque


def cheapest(n, toll):
    best = [[10**9] * n for _ in range(n)]
    best[0][0] = toll[0][0]
    todo = deque([(best[0][0], 0, 0)])
    while todo:
        paid, r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and best[nr][nc] == 10**9:
                best[nr][nc] = paid + toll[nr][nc]
                todo.append((best[nr][nc], nr, nc))
    return best[n - 1][n - 1]


cave = 0
while n := int(input()):
    cave += 1
    toll = [list(map(int, input().split())) for _ in range(n)]
    print(f"Problem {cave}: {cheapest(n, toll)}")
