# Keeps every place where the traveller can be after each second, with and without the bag.
def solution(maps):
    floor = {(r, c): cell for r, line in enumerate(maps) for c, cell in enumerate(line) if cell != "X"}
    states = {(at, False) for at in floor if floor[at] == "S"}
    before, seconds = None, 0
    while states != before:
        if any(bag and floor[at] == "E" for at, bag in states):
            return seconds
        before, seconds = states, seconds + 1
        states = {(at, bag or floor[at] == "L") for (r, c), bag in before
                  for at in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if at in floor}
    return -1
