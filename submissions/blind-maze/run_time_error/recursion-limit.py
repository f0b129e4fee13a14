# Recurses once for each cell, within Python's default of 1,000 frames.
import sys

MOVES = [("U", "D", -1, 0), ("D", "U", 1, 0), ("L", "R", 0, -1), ("R", "L", 0, 1)]
seen = set()


def step(move):
    print(move, flush=True)
    view = input()
    if view == "OUT":
        sys.exit()
    return view


def explore(r, c, view):
    seen.add((r, c))
    for (move, back, dr, dc), cell in zip(MOVES, view):
        if cell != "#" and (r + dr, c + dc) not in seen:
            explore(r + dr, c + dc, step(move))
            step(back)


input()
explore(0, 0, input())
