# Recurses once for each pixel of a spot, with the default limit.
def take(r, c):
    if (r, c) not in dead:
        return 0
    dead.remove((r, c))
    return 1 + take(r - 1, c) + take(r + 1, c) + take(r, c - 1) + take(r, c + 1)


rows, cols, count = map(int, input().split())
dead = {tuple(map(int, input().split())) for _ in range(count)}
print(max(take(r, c) for r, c in sorted(dead)))
