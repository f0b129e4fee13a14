# Slides one lump at a time, one cell at a time, and keeps the set of all trays after each shake.
n = int(input())
start = frozenset(((r, c), int(cell)) for r in range(n) for c, cell in enumerate(input().split()) if cell != "0")


def shaken(tray, dr, dc):
    after, merged = {}, set()
    for (r, c), weight in sorted(tray, key=lambda lump: -lump[0][0] * dr - lump[0][1] * dc):
        while 0 <= r + dr < n and 0 <= c + dc < n and (r + dr, c + dc) not in after:
            r, c = r + dr, c + dc
        ahead = r + dr, c + dc
        if after.get(ahead) == weight and ahead not in merged:
            after[ahead] += weight
            merged.add(ahead)
        else:
            after[r, c] = weight
    return frozenset(after.items())


trays = {start}
for _ in range(5):
    trays |= {shaken(tray, dr, dc) for tray in trays for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1))}
print(max(weight for tray in trays for _, weight in tray))
