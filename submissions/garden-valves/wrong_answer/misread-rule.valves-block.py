# Treats a closed valve as a stone bank.
# hint en: Water flows across the cell of a closed valve, as it does across a bed.
# hint ko: 물은 잠긴 밸브가 있는 칸도 밭과 똑같이 지나갑니다.
from itertools import combinations


def minutes(opened):
    wet = dict.fromkeys(opened, 0)
    queue = list(opened)
    for at in queue:
        for to in neighbours[at]:
            if to not in wet and garden[to] == "0":
                wet[to] = wet[at] + 1
                queue.append(to)
    return max((wet.get(at, n * n) for at in beds), default=0)


n, m = map(int, input().split())
garden = {r * 64 + c: cell for r in range(n) for c, cell in enumerate(input().split()) if cell != "1"}
neighbours = {at: [to for to in (at - 64, at + 64, at - 1, at + 1) if to in garden] for at in garden}
beds = [at for at in garden if garden[at] == "0"]
valves = [at for at in garden if garden[at] == "2"]
best = min(map(minutes, combinations(valves, m)))
print(best if best < n * n else -1)
