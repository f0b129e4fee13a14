# Always takes the best spot that is still allowed.
for _ in range(int(input())):
    n = int(input())
    street = [list(map(int, input().split())) for _ in range(2)]
    used = set()
    for _, r, c in sorted((-street[r][c], r, c) for r in range(2) for c in range(n)):
        if used.isdisjoint([(1 - r, c), (r, c - 1), (r, c + 1)]):
            used.add((r, c))
    print(sum(street[r][c] for r, c in used))
