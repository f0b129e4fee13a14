# Starts from the depth 0, so a chart of zeros never sets the position.
# hint en: Every depth may be 0, and you must still print a cell. Start from -1, or from the first cell.
# hint ko: 모든 칸의 수심이 0이어도 칸 하나를 출력해야 합니다. 최댓값의 초깃값을 -1이나 첫 칸의 값으로 두세요.
best, row, col = 0, 0, 0
for r in range(9):
    for c, depth in enumerate(map(int, input().split())):
        if depth > best:
            best, row, col = depth, r + 1, c + 1
print(best)
print(row, col)
