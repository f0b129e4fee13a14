# Always steps to a new cell, and has no way back out of a dead end.
# hint en: At a dead end you have to walk back over cells that you have visited. Remember your moves, and undo them until a new cell is next to you.
# hint ko: 막다른 곳에서는 지나온 칸으로 되돌아가야 합니다. 이동을 기록해 두었다가, 가 보지 않은 칸이 옆에 나올 때까지 거꾸로 움직이세요.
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
