# Makes one nested call for each step, and a route can have more than 1,000.
n, m = map(int, input().split())
garden = [input() for _ in range(n)]
seen = {(0, 0)}


def search(front):
    if (n - 1, m - 1) in front:
        return 1
    ahead = []
    for r, c in front:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and garden[nr][nc] == "1" and (nr, nc) not in seen:
                seen.add((nr, nc))
                ahead.append((nr, nc))
    return 1 + search(ahead)


print(search([(0, 0)]))
