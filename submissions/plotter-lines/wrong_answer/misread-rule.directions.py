# Counts a segment once for each direction.
# hint en: A segment is the same in both directions. `LR` draws only one.
# hint ko: 반대 방향으로 그려도 같은 선분입니다. `LR`이 그리는 선분은 하나입니다.
STEPS = {"U": (-1, 0), "D": (1, 0), "R": (0, 1), "L": (0, -1)}


def solution(dirs):
    pen, drawn = (0, 0), set()
    for move in dirs:
        to = pen[0] + STEPS[move][0], pen[1] + STEPS[move][1]
        if abs(to[0]) <= 5 and abs(to[1]) <= 5:
            drawn.add((pen, to))
            pen = to
    return len(drawn)
