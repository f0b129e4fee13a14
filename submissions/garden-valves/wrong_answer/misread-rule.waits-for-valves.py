# Counts the time until the water stops, even if it last reaches a closed valve.
# hint en: Only the beds must be wet. Do not count the time at which the water reaches a closed valve.
# hint ko: 밭만 젖으면 됩니다. 물이 잠긴 밸브 칸에 닿는 시각은 답에 넣지 마세요.
from itertools import combinations


def minutes(opened):
    wet = dict.fromkeys(opened, 0)
    queue = list(opened)
    for at in queue:
        for to in neighbours[at]:
            if to not in wet:
                wet[to] = wet[at] + 1
                queue.append(to)
    return max(wet.values()) if all(at in wet for at in beds) else n * n


n, m = map(int, input().split())
garden = {r * 64 + c: cell for r in range(n) for c, cell in enumerate(input().split()) if cell != "1"}
neighbours = {at: [to for to in (at - 64, at + 64, at - 1, at + 1) if to in garden] for at in garden}
beds = [at for at in garden if garden[at] == "0"]
valves = [at for at in garden if garden[at] == "2"]
best = min(map(minutes, combinations(valves, m)))
print(best if best < n * n else -1)
