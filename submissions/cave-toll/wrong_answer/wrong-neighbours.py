# Allows diagonal moves.
from heapq import heappop, heappush


def cheapest(n, toll):
    best = [[10**9] * n for _ in range(n)]
    best[0][0] = toll[0][0]
    todo = [(best[0][0], 0, 0)]
    while todo:
        paid, r, c = heappop(todo)
        for nr, nc in [(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
            if 0 <= nr < n and 0 <= nc < n and paid + toll[nr][nc] < best[nr][nc]:
                best[nr][nc] = paid + toll[nr][nc]
                heappush(todo, (best[nr][nc], nr, nc))
    return best[n - 1][n - 1]


cave = 0
while n := int(input()):
    cave += 1
    toll = [list(map(int, input().split())) for _ in range(n)]
    print(f"Problem {cave}: {cheapest(n, toll)}")
