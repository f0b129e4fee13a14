# Sorts all cells. Of several deepest cells it prints the last, where the reference prints the first.
cells = sorted((int(depth), row, col) for row in range(1, 10) for col, depth in enumerate(input().split(), 1))
depth, row, col = cells[-1]
print(depth)
print(row, col)
