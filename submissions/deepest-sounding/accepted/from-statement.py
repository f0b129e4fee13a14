grid = [list(map(int, input().split())) for _ in range(9)]
depth, row, col = max((grid[r][c], r + 1, c + 1) for r in range(9) for c in range(9))
print(depth)
print(row, col)
