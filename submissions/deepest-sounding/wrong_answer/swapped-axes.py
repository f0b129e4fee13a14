# Prints the column before the row.
# hint en: Print the row first, and then the column.
# hint ko: 행 번호를 먼저, 열 번호를 나중에 출력하세요.
best, row, col = -1, 0, 0
for r in range(9):
    for c, depth in enumerate(map(int, input().split())):
        if depth > best:
            best, row, col = depth, r + 1, c + 1
print(best)
print(col, row)
