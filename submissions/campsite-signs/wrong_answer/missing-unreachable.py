# Prints 0 for grass that is cut off from the tap.
from collections import deque

n, m = map(int, input().split())
site = [input().split() for _ in range(n)]
steps = [[-1 if cell == "1" else 0 for cell in line] for line in site]
todo = deque((r, line.index("2")) for r, line in enumerate(site) if "2" in line)
while todo:
    row, col = todo.popleft()
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < n and 0 <= c < m and steps[r][c] == -1:
            steps[r][c] = steps[row][col] + 1
            todo.append((r, c))
for line in steps:
    print(" ".join(str(max(value, 0)) for value in line))
