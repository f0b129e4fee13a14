from collections import deque


def nearest(grid, start, rank):
    n = len(grid)
    dist = {start: 0}
    queue = deque([start])
    targets = []
    while queue:
        r, c = queue.popleft()
        if 0 < grid[r][c] < rank:
            targets.append((dist[r, c], r, c))
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] <= rank and (nr, nc) not in dist:
                dist[nr, nc] = dist[r, c] + 1
                queue.append((nr, nc))
    return min(targets, default=None)


def main():
    n = int(input())
    grid = [list(map(int, input().split())) for _ in range(n)]
    r, c = next((r, row.index(9)) for r, row in enumerate(grid) if 9 in row)
    rank, wins, seconds = 2, 0, 0
    while True:
        grid[r][c] = 0
        target = nearest(grid, (r, c), rank)
        if target is None:
            break
        steps, r, c = target
        seconds += steps
        wins += 1
        if wins == rank:
            rank, wins = rank + 1, 0
    print(seconds)


main()
