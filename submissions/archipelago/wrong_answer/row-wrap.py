# Checks the flat index but not the column, so the end of a row touches the start of the next.
while True:
    cols, rows = map(int, input().split())
    if cols == 0:
        break
    land = [int(cell) for _ in range(rows) for cell in input().split()]
    islands = 0
    for start in range(rows * cols):
        if land[start]:
            islands += 1
            land[start] = 0
            todo = [start]
            while todo:
                at = todo.pop()
                for step in (-cols - 1, -cols, -cols + 1, -1, 1, cols - 1, cols, cols + 1):
                    if 0 <= at + step < rows * cols and land[at + step]:
                        land[at + step] = 0
                        todo.append(at + step)
    print(islands)
