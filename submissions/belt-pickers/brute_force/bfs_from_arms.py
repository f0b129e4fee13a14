# Moves the rows of the belt, and finds each arm's stone with a search that widens one step at a time.
from itertools import combinations

n, m, reach = map(int, input().split())
start = [input().split() for _ in range(n)]


def choice(belt, arm):
    cells = {(n - 1, arm)}
    for _ in range(reach):
        if stones := [(c, r) for r, c in cells if belt[r][c] == "1"]:
            return min(stones)
        cells |= {(r, c) for row, col in cells for r, c in ((row - 1, col), (row, col - 1), (row, col + 1))
                  if r >= 0 and 0 <= c < m}
    return None


def picked(arms):
    belt, total = [row[:] for row in start], 0
    for _ in range(n):
        for c, r in {choice(belt, arm) for arm in arms} - {None}:
            belt[r][c] = "0"
            total += 1
        belt = [["0"] * m] + belt[:-1]
    return total


print(max(map(picked, combinations(range(m), 3))))
