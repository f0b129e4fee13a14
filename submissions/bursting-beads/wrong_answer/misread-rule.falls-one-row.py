# Moves each bead down by at most one row in a round.
# hint en: A bead falls until there is no gap below it, which may be many rows.
# hint ko: 구슬은 아래에 빈 칸이 없을 때까지 떨어집니다. 한 번에 여러 행을 떨어질 수 있습니다.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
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
    for r in range(11, 0, -1):
        for c in range(6):
            if beads[r][c] == ".":
                beads[r][c], beads[r - 1][c] = beads[r - 1][c], "."
print(rounds)
