# Improves the string of every cell from its neighbours until nothing changes.
n, m = map(int, input().split())
plan = {(r, c): cell for r in range(n) for c, cell in enumerate(input()) if cell != "#"}
best = {at: "" for at in plan if plan[at] == "A"}
before = None
while best != before:
    before = dict(best)
    for (r, c), route in before.items():
        for letter, at in zip("LDRU", ((r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c))):
            if at in plan and (at not in best or len(route) + 1 < len(best[at])):
                best[at] = route + letter
routes = [best[at] for at in best if plan[at] == "B"]
print(f"YES\n{len(routes[0])}\n{routes[0]}" if routes else "NO")
