# Marks a cell only when it leaves the queue, so it is added once for each shortest route to it.
def solution(maps):
    floor = {(r, c): cell for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    around = {(r, c): floor.keys() & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} for r, c in floor}

    def distance(source, target):
        front, seen, steps = [at for at in floor if floor[at] == source], set(), 0
        while front:
            following = []
            for at in front:
                if floor[at] == target:
                    return steps
                seen.add(at)
                following.extend(cell for cell in around[at] if cell not in seen)
            front, steps = following, steps + 1
        return -1

    parts = [distance("S", "L"), distance("L", "E")]
    return -1 if -1 in parts else sum(parts)
