# Follows every sequence of moves.
n = int(input())
snow = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "0"}


def ways(r, c, facing):
    total = (r, c) == (n - 1, n - 1)
    if facing != "down" and (r, c + 1) in snow:
        total += ways(r, c + 1, "right")
    if facing != "right" and (r + 1, c) in snow:
        total += ways(r + 1, c, "down")
    if {(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= snow:
        total += ways(r + 1, c + 1, "diagonal")
    return int(total)


print(ways(0, 1, "right"))
