# Takes one bale as enough to separate two roosters on a diagonal.
# hint en: Two roosters on a diagonal are separated only if both cells between them are bales.
# hint ko: 대각선으로 이웃한 두 수탉은 사이의 두 칸이 모두 짚단이어야 싸우지 않습니다.
from itertools import combinations


def fight(barn, r1, c1, r2, c2):
    distance = abs(r1 - r2) + abs(c1 - c2)
    if distance != 2:
        return distance == 1
    if r1 == r2 or c1 == c2:
        return barn[(r1 + r2) // 2][(c1 + c2) // 2] != "X"
    return barn[r1][c2] != "X" and barn[r2][c1] != "X"


def solution(places):
    answer = []
    for barn in places:
        roosters = [(r, c) for r in range(5) for c in range(5) if barn[r][c] == "P"]
        answer.append(0 if any(fight(barn, *one, *other) for one, other in combinations(roosters, 2)) else 1)
    return answer
