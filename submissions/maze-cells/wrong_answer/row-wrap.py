# Checks only the flat index, so the end of one row leads to the start of the next.
from collections import deque

n, m = map(int, input().split())
garden = "".join(input() for _ in range(n))
dist = [0] * (n * m)
dist[0] = 1
todo = deque([0])
while todo:
    at = todo.popleft()
    for to in (at - m, at + m, at - 1, at + 1):
        if 0 <= to < n * m and garden[to] == "1" and dist[to] == 0:
            dist[to] = dist[at] + 1
            todo.append(to)
print(dist[-1])
