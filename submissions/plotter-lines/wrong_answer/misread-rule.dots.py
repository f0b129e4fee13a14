# Counts the new dots.
# hint en: Count segments, not dots. The pen can reach a visited dot along a new segment.
# hint ko: 점이 아니라 선분을 세세요. 이미 지난 점에 새 선분으로 도착할 수도 있습니다.
STEPS = {"U": (-1, 0), "D": (1, 0), "R": (0, 1), "L": (0, -1)}


def solution(dirs):
    pen, drawn = (0, 0), set()
    for move in dirs:
        to = pen[0] + STEPS[move][0], pen[1] + STEPS[move][1]
        if abs(to[0]) <= 5 and abs(to[1]) <= 5:
            drawn.add(to)
            pen = to
    return len(drawn - {(0, 0)})
