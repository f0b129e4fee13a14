# The Floyd-Warshall algorithm on the cells of lawn.
from math import inf

n, m = map(int, input().split())
lawn = [(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "L"]
moves = [[abs(r - i) + abs(c - j) for i, j in lawn] for r, c in lawn]
moves = [[value if value <= 1 else inf for value in line] for line in moves]
for k in range(len(lawn)):
    moves = [[min(direct, line[k] + rest) for direct, rest in zip(line, moves[k])] for line in moves]
print(max(value for line in moves for value in line if value < inf))
