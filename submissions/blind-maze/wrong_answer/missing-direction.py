# Never explores to the right: the loop covers only three of the four ways.
# hint en: The exit may lie in any direction. Check that you try all four characters of a view, including the last, which is the cell to your right.
# hint ko: 출구는 어느 방향에든 있을 수 있습니다. 오른쪽 칸을 나타내는 마지막 글자까지 네 글자를 모두 살피는지 확인하세요.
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
