# Lets the water enter a closed valve in no time.
# hint en: Entering the cell of a closed valve takes one minute too.
# hint ko: 잠긴 밸브가 있는 칸에 들어가는 데에도 1분이 걸립니다.
from itertools import combinations


def minutes(opened):
    wet = dict.fromkeys(opened, 0)
    queue = list(opened)
    for at in queue:
        for to in neighbours[at]:
            if to not in wet:
                wet[to] = wet[at] + (garden[to] == "0")
                queue.append(to)
    return max((wet.get(at, n * n) for at in beds), default=0)


n, m = map(int, input().split())
garden = {r * 64 + c: cell for r in range(n) for c, cell in enumerate(input().split()) if cell != "1"}
neighbours = {at: [to for to in (at - 64, at + 64, at - 1, at + 1) if to in garden] for at in garden}
beds = [at for at in garden if garden[at] == "0"]
valves = [at for at in garden if garden[at] == "2"]
best = min(map(minutes, combinations(valves, m)))
print(best if best < n * n else -1)
