# Reads a view clockwise, as up, right, down, left.
# hint en: A view gives the cells up, down, left and right, in that order, not clockwise. Check which move you pair with each character.
# hint ko: 네 글자는 시계 방향이 아니라 위, 아래, 왼쪽, 오른쪽 순서입니다. 각 글자를 어느 방향과 짝지었는지 확인하세요.
import sys

MOVES = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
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
    print(move, flush=True)
