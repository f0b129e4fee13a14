# Moves only down and right.
from collections import deque

n = int(input())
attic = [input() for _ in range(n)]
boards = {(0, 0): 0}
todo = deque(boards)
while todo:
    row, col = todo.popleft()
    for r, c in ((row + 1, col), (row, col + 1)):
        if 0 <= r < n and 0 <= c < n and (r, c) not in boards:
            hole = attic[r][c] == "0"
            boards[r, c] = boards[row, col] + hole
            todo.insert(len(todo) if hole else 0, (r, c))
print(boards[n - 1, n - 1])
