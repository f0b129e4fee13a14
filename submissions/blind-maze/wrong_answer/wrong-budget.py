# Stops after one move for each cell, forgetting that walking back takes moves too.
# hint en: You have 2 × R × C moves, not R × C, and walking back takes moves too. Keep going until you read OUT.
# hint ko: 이동은 R × C번이 아니라 2 × R × C번까지 할 수 있고, 되돌아가는 것도 이동으로 셉니다. OUT을 읽을 때까지 계속 움직이세요.
import sys
from itertools import islice

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
BACK = {"U": "D", "D": "U", "L": "R", "R": "L"}

rows, cols = map(int, input().split())
r, c = 0, 0
seen = {(r, c)}
trail = []
for line in islice(sys.stdin, rows * cols):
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
    print(move, flush=True)
