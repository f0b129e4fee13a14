# Keeps the pen off the outermost dots.
# hint en: The pen can go 5 dots from the middle in each direction. Only a sixth step is ignored.
# hint ko: 펜은 한가운데에서 각 방향으로 5만큼 갈 수 있습니다. 그보다 멀리 가는 명령만 무시합니다.
STEPS = {"U": (-1, 0), "D": (1, 0), "R": (0, 1), "L": (0, -1)}


def solution(dirs):
    pen, drawn = (0, 0), set()
    for move in dirs:
        to = pen[0] + STEPS[move][0], pen[1] + STEPS[move][1]
        if abs(to[0]) < 5 and abs(to[1]) < 5:
            drawn.add(frozenset((pen, to)))
            pen = to
    return len(drawn)
