"""Checks an input, with its spacing. For an invalid one, it prints the reason and exits with 1."""

import re
import sys


def require(condition, reason):
    if not condition:
        print(reason)
        sys.exit(1)


lines = enumerate(sys.stdin.read().splitlines(), 1)


def read_line(pattern, expected):
    number, line = next(lines, (None, None))
    require(number, f"expected {expected}, found the end of the input")
    require(re.fullmatch(pattern, line), f"line {number}: expected {expected}")
    return line


SIDE = "([1-9]|[12][0-9]|30)"
wrecks = []
while (line := read_line(f"{SIDE} {SIDE} {SIDE}|0 0 0", "L R C, each from 1 to 30, or 0 0 0")) != "0 0 0":
    decks, rows, cols = map(int, line.split())
    cells = ""
    for _ in range(decks):
        cells += "".join(read_line(f"[.#SE]{{{cols}}}", f"a row of length {cols}, made of . # S E") for _ in range(rows))
        read_line("", "an empty line")
    wrecks.append(cells)
    require(cells.count("S") == cells.count("E") == 1, f"wreck {len(wrecks)} must have exactly one S and one E")
require(next(lines, None) is None, "expected the end of the input after 0 0 0")
require(1 <= len(wrecks) <= 30, "there must be 1 to 30 wrecks")
require(sum(map(len, wrecks)) <= 270000, "there must be at most 270,000 cells in all")
