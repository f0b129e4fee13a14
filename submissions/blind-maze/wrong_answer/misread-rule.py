# Keeps one hand on the wall, which goes round for ever where the cave has loops or halls.
import sys

CLOCKWISE = "URDL"

input()
facing = 0
for line in sys.stdin:
    view = line.strip()
    if view == "OUT":
        break
    cells = dict(zip("UDLR", view))
    facing = (facing + 1) % 4
    while cells[CLOCKWISE[facing]] == "#":
        facing = (facing - 1) % 4
    print(CLOCKWISE[facing], flush=True)
