# Also joins pixels that touch at a corner.
rows, cols, count = map(int, input().split())
dead = {tuple(map(int, input().split())) for _ in range(count)}
largest = 0
while dead:
    spot = [dead.pop()]
    for row, col in spot:
        for r, c in [(row + dr, col + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]:
            if (r, c) in dead:
                dead.remove((r, c))
                spot.append((r, c))
    largest = max(largest, len(spot))
print(largest)
