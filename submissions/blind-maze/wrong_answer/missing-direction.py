# Never explores to the right: the loop covers only three of the four ways.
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
    for (move, (dr, dc)), cell in zip(MOVES.items(), view[:3]):
        if cell != "#" and (r + dr, c + dc) not in seen:
            trail.append(move)
            break
    else:
        if not trail:
            break
        move = BACK[trail.pop()]
    r, c = r + MOVES[move][0], c + MOVES[move][1]
    seen.add((r, c))
    print(move, flush=True)
