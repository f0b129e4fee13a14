"""The largest station, in which the pressure falls to the right and downwards, so that nearly every route is a dead end.

With `open`, a line of high pressure leaves only the top four rows as ways into the last column. With `closed`, such a line
cuts the station in two, which is hard for a search from either end.
"""
import random
import sys

SIDE = 500
mode, seed = sys.argv[1:]
random.seed(seed)


def pressure(row, col):
    is_high = col == SIDE - 2 and row >= 4 if mode == "open" else row + col == SIDE
    return 10000 if is_high else 9999 - 10 * (row + col) - int(10 * random.random())


print(SIDE, SIDE)
for row in range(SIDE):
    print(*(pressure(row, col) for col in range(SIDE)))
