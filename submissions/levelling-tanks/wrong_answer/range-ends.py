# Keeps a valve shut when the difference is exactly R.
# hint en: A difference of exactly L or exactly R opens the valve too.
# hint ko: 수위 차가 정확히 L이거나 R일 때도 밸브가 열립니다.
n, low, high = map(int, input().split())
level = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
changed = list(level)
days = 0
while changed:
    starts, changed, seen = changed, [], set()
    for start in starts:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for r, c in group:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if near in level and near not in seen and low <= abs(level[near] - level[r, c]) < high:
                    seen.add(near)
                    group.append(near)
        if len(group) > 1:
            level.update(dict.fromkeys(group, sum(level[tank] for tank in group) // len(group)))
            changed += group
    days += bool(changed)
print(days)
