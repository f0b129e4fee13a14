STEPS = {"U": (-1, 0), "D": (1, 0), "R": (0, 1), "L": (0, -1)}


def solution(dirs):
    r = c = 0
    segments = set()
    for command in dirs:
        dr, dc = STEPS[command]
        nr, nc = r + dr, c + dc
        if abs(nr) <= 5 and abs(nc) <= 5:
            segments.add(frozenset({(r, c), (nr, nc)}))
            r, c = nr, nc
    return len(segments)
