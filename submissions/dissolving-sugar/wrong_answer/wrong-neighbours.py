# Lets water act across corners.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
n, m = map(int, input().split())
dish = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
water = [(0, 0)]
seen = set(water)
minutes = last = 0
while True:
    dissolved = []
    for r, c in water:
        for dr, dc in STEPS:
            near = r + dr, c + dc
            if near in dish and near not in seen:
                seen.add(near)
                (dissolved if dish[near] == "1" else water).append(near)
    if not dissolved:
        break
    minutes, last, water = minutes + 1, len(dissolved), dissolved
print(minutes, last, sep="\n")
