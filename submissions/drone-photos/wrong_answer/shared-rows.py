# Makes the table from one row.
shown = [[0] * 100] * 100
for _ in range(int(input())):
    x, y = map(int, input().split())
    for r in range(x, x + 10):
        for c in range(y, y + 10):
            shown[r][c] = 1
print(sum(map(sum, shown)))
