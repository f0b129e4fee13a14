# Checks the flat index but not the column, so the end of a row leads to the start of the next.
from heapq import heappop, heappush


def cheapest(n, toll):
    best = [10**9] * (n * n)
    best[0] = toll[0]
    todo = [(best[0], 0)]
    while todo:
        paid, at = heappop(todo)
        for to in (at - n, at + n, at - 1, at + 1):
            if 0 <= to < n * n and paid + toll[to] < best[to]:
                best[to] = paid + toll[to]
                heappush(todo, (best[to], to))
    return best[-1]


cave = 0
while n := int(input()):
    cave += 1
    toll = [int(chamber) for _ in range(n) for chamber in input().split()]
    print(f"Problem {cave}: {cheapest(n, toll)}")
