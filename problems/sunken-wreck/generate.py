"""Prints an input. The arguments are WRECKS SIDES KIND DENSITY SEED, where SIDES is a length or LOW-HIGH.

random    scattered steel, with the diver and the hatch anywhere
corners   the same, with the diver and the hatch in opposite corners
corridor  one corridor that winds through every second row of every second deck
"""

import itertools
import random
import sys

wrecks, sides, kind, density, seed = sys.argv[1:]
# Only random() gives the same numbers in every version of Python.
chance = random.Random(int(seed)).random


def between(low, high):
    return low + int(chance() * (high - low + 1))


def corridor(decks, rows, cols):
    floor = []
    for row in range(0, rows, 2):
        if floor:
            floor.append((row - 1, floor[-1][1]))
        floor += [(row, col) for col in range(cols)][::-1 if row % 4 else 1]
    route = []
    for deck in range(0, decks, 2):
        if route:
            route.append((deck - 1, *route[-1][1:]))
        route += [(deck, *cell) for cell in floor][::-1 if deck % 4 else 1]
    return route


def print_wreck():
    low, _, high = sides.partition("-")
    cells = []
    while len(cells) < 2:
        decks, rows, cols = (between(int(low), int(high or low)) for _ in range(3))
        cells = list(itertools.product(range(decks), range(rows), range(cols)))
    if kind == "corridor":
        cells = corridor(decks, rows, cols)
    elif kind == "random":
        cells.sort(key=lambda _: chance())
    wreck = {cell: "." for cell in cells if chance() >= float(density)} | {cells[0]: "S", cells[-1]: "E"}
    print(decks, rows, cols)
    for deck in range(decks):
        for row in range(rows):
            print("".join(wreck.get((deck, row, col), "#") for col in range(cols)))
        print()


for _ in range(int(wrecks)):
    print_wreck()
print("0 0 0")
