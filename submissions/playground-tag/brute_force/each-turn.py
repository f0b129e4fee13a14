# Keeps every cell where a chaser can be, and a route to every cell where Ara can be, after each turn.
def moves(r, c):
    around = zip("LDRU", ((r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c)))
    return [(letter, at) for letter, at in around if at in garden]


n, m = map(int, input().split())
garden = {(r, c): cell for r in range(n) for c, cell in enumerate(input()) if cell != "#"}
chasers = {at for at in garden if garden[at] == "M"}
routes = {at: "" for at in garden if garden[at] == "A"}
for turn in range(n * m):
    wins = [route for (r, c), route in routes.items() if r in (0, n - 1) or c in (0, m - 1)]
    if wins:
        print("YES", turn, wins[0], sep="\n")
        break
    chasers |= {at for cell in chasers for _, at in moves(*cell)}
    routes = {at: routes[cell] + letter for cell in routes for letter, at in moves(*cell) if at not in chasers}
else:
    print("NO")
