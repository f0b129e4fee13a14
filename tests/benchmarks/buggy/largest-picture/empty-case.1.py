# Model-written. Bug: max() of an empty list fails when no lamp is on.
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
board = [sys.stdin.readline().split() for _ in range(n)]
areas = []
for i in range(n):
    for j in range(m):
        if board[i][j] == "0":
            continue
        board[i][j] = "0"
        dq = deque()
        dq.append((i, j))
        area = 0
        while dq:
            a, b = dq.popleft()
            area += 1
            for p, q in (a - 1, b), (a, b - 1), (a + 1, b), (a, b + 1):
                if -1 < p < n and -1 < q < m and board[p][q] == "1":
                    board[p][q] = "0"
                    dq.append((p, q))
        areas.append(area)
print(len(areas))
print(max(areas))
