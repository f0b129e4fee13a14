# Tests every pair of roosters against the three cases of the statement.
from itertools import combinations


def fight(barn, r1, c1, r2, c2):
    distance = abs(r1 - r2) + abs(c1 - c2)
    if distance != 2:
        return distance == 1
    if r1 == r2 or c1 == c2:
        return barn[(r1 + r2) // 2][(c1 + c2) // 2] != "X"
    return barn[r1][c2] != "X" or barn[r2][c1] != "X"


def solution(places):
    answer = []
    for barn in places:
        roosters = [(r, c) for r in range(5) for c in range(5) if barn[r][c] == "P"]
        answer.append(0 if any(fight(barn, *one, *other) for one, other in combinations(roosters, 2)) else 1)
    return answer
