# Uses one visited set for both searches.
def walk(maps, source, target, seen):
    order = [(r, line.index(source), 0) for r, line in enumerate(maps) if source in line]
    seen.add(order[0][:2])
    for row, col, seconds in order:
        if maps[row][col] == target:
            return seconds
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < len(maps) and 0 <= c < len(maps[0]) and maps[r][c] != "X" and (r, c) not in seen:
                seen.add((r, c))
                order.append((r, c, seconds + 1))
    return -1


def solution(maps):
    seen = set()
    there, onward = walk(maps, "S", "L", seen), walk(maps, "L", "E", seen)
    return -1 if -1 in (there, onward) else there + onward
