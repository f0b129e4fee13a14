# Lists the open valves, and merges the sets of tanks on their two sides.
n, low, high = map(int, input().split())
level = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
valves = [((r, c), other) for r, c in level for other in ((r + 1, c), (r, c + 1)) if other in level]
days = 0
while opened := [(a, b) for a, b in valves if low <= abs(level[a] - level[b]) <= high]:
    group = {tank: {tank} for tank in level}
    for a, b in opened:
        both = group[a] | group[b]
        group.update(dict.fromkeys(both, both))
    level = {tank: sum(level[each] for each in group[tank]) // len(group[tank]) for tank in level}
    days += 1
print(days)
