# Model-written. Bug: the moves are printed without flushing.
import sys
input = sys.stdin.readline

NAMES = "UDLR"
STEP = [(-1, 0), (1, 0), (0, -1), (0, 1)]
BACK = [1, 0, 3, 2]

input()
r = c = 0
been = {(0, 0)}
trail = []
while True:
    view = input().strip()
    if view == "OUT" or view == "":
        break
    if "E" in view:
        d = view.index("E")
    else:
        for d in range(4):
            if view[d] == "." and (r + STEP[d][0], c + STEP[d][1]) not in been:
                trail.append(d)
                break
        else:
            d = BACK[trail.pop()]
    r += STEP[d][0]
    c += STEP[d][1]
    been.add((r, c))
    print(NAMES[d])
