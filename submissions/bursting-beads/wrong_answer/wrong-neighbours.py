# Joins beads that touch only at a corner.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
beads = [list(input()) for _ in range(12)]
rounds = 0
while True:
    left = {(r, c) for r in range(12) for c in range(6) if beads[r][c] != "."}
    groups = []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for r, c in group:
            for dr, dc in STEPS:
                if (r + dr, c + dc) in left and beads[r + dr][c + dc] == beads[r][c]:
                    left.remove((r + dr, c + dc))
                    group.append((r + dr, c + dc))
        if len(group) >= 4:
            groups.append(group)
    if not groups:
        break
    rounds += 1
    for r, c in sum(groups, []):
        beads[r][c] = "."
    beads = [list(row) for row in zip(*(sorted(column, key=str.isalpha) for column in zip(*beads)))]
print(rounds)
