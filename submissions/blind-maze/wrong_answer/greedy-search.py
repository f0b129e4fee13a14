# Always steps to a new cell, and has no way back out of a dead end.
import sys

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

rows, cols = map(int, input().split())
r, c = 0, 0
seen = {(r, c)}
for line in sys.stdin:
    view = line.strip()
    if view == "OUT":
        break
    for (move, (dr, dc)), cell in zip(MOVES.items(), view):
        if cell != "#" and (r + dr, c + dc) not in seen:
            break
    else:
        break
    r, c = r + MOVES[move][0], c + MOVES[move][1]
    seen.add((r, c))
    print(move, flush=True)
