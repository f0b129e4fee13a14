# Counts rows and columns from 0.
# hint en: Rows and columns are numbered from 1.
# hint ko: 행과 열의 번호는 1부터 셉니다.
best, row, col = -1, 0, 0
for r in range(9):
    for c, depth in enumerate(map(int, input().split())):
        if depth > best:
            best, row, col = depth, r, c
print(best)
print(row, col)
