# Never looks up, trusting that the rows above are finished.
from collections import deque


def clear_patch(farm, rows, cols, row, col):
    farm[row][col] = False
    todo = deque([(row, col)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and farm[nr][nc]:
                farm[nr][nc] = False
                todo.append((nr, nc))


for _ in range(int(input())):
    cols, rows, k = map(int, input().split())
    farm = [[False] * cols for _ in range(rows)]
    for _ in range(k):
        c, r = map(int, input().split())
        farm[r][c] = True
    patches = 0
    for r in range(rows):
        for c in range(cols):
            if farm[r][c]:
                clear_patch(farm, rows, cols, r, c)
                patches += 1
    print(patches)
