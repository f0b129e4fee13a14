# Ignores a bale between two roosters in one row or column.
# hint en: Two roosters in one row or column do not fight if the cell between them is a bale.
# hint ko: 같은 행이나 열에 있는 두 수탉은 사이의 칸이 짚단이면 싸우지 않습니다.
from itertools import combinations


def fight(barn, r1, c1, r2, c2):
    distance = abs(r1 - r2) + abs(c1 - c2)
    if distance != 2:
        return distance == 1
    if r1 == r2 or c1 == c2:
        return True
    return barn[r1][c2] != "X" or barn[r2][c1] != "X"


def solution(places):
    answer = []
    for barn in places:
        roosters = [(r, c) for r in range(5) for c in range(5) if barn[r][c] == "P"]
        answer.append(0 if any(fight(barn, *one, *other) for one, other in combinations(roosters, 2)) else 1)
    return answer
