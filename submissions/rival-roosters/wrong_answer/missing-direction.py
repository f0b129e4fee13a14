# Checks only the diagonal that goes down and right.
# hint en: There are two diagonals. The other rooster may also be below and to the left.
# hint ko: 대각선은 두 방향입니다. 다른 수탉이 왼쪽 아래에 있을 수도 있습니다.
from itertools import combinations


def fight(barn, r1, c1, r2, c2):
    distance = abs(r1 - r2) + abs(c1 - c2)
    if distance != 2:
        return distance == 1
    if r1 == r2 or c1 == c2:
        return barn[(r1 + r2) // 2][(c1 + c2) // 2] != "X"
    return c1 < c2 and (barn[r1][c2] != "X" or barn[r2][c1] != "X")


def solution(places):
    answer = []
    for barn in places:
        roosters = [(r, c) for r in range(5) for c in range(5) if barn[r][c] == "P"]
        answer.append(0 if any(fight(barn, *one, *other) for one, other in combinations(roosters, 2)) else 1)
    return answer
