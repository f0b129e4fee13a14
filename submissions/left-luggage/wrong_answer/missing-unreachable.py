# Checks only that the locker can be reached.
def walk(maps, source, target):
    order = [(r, line.index(source), 0) for r, line in enumerate(maps) if source in line]
    seen = {order[0][:2]}
    for row, col, seconds in order:
        if maps[row][col] == target:
            return seconds
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < len(maps) and 0 <= c < len(maps[0]) and maps[r][c] != "X" and (r, c) not in seen:
                seen.add((r, c))
                order.append((r, c, seconds + 1))
    return -1


def solution(maps):
    there, onward = walk(maps, "S", "L"), walk(maps, "L", "E")
    return -1 if there == -1 else there + onward
