# Never flushes, so it waits for the answer to a move that the judge has not seen.
import sys

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
BACK = {"U": "D", "D": "U", "L": "R", "R": "L"}

rows, cols = map(int, input().split())
r, c = 0, 0
seen = {(r, c)}
trail = []
for line in sys.stdin:
    view = line.strip()
    if view == "OUT":
        break
    for (move, (dr, dc)), cell in zip(MOVES.items(), view):
        if cell != "#" and (r + dr, c + dc) not in seen:
            trail.append(move)
            break
    else:
        if not trail:
            break
        move = BACK[trail.pop()]
    r, c = r + MOVES[move][0], c + MOVES[move][1]
    seen.add((r, c))
    print(move)
