# Fills the patches column by column.
# hint en: Quilts are compared row by row, so fill the missing patches in that order.
# hint ko: 조각보는 행 단위로 비교하므로 빈자리도 그 순서로 채워야 합니다.
def finish(index):
    if index == len(missing):
        return True
    r, c = missing[index]
    used = set(quilt[r]) | {row[c] for row in quilt}
    used |= {quilt[r // 3 * 3 + i][c // 3 * 3 + j] for i in range(3) for j in range(3)}
    for colour in "123456789":
        if colour not in used:
            quilt[r][c] = colour
            if finish(index + 1):
                return True
    quilt[r][c] = "0"
    return False


quilt = [list(input()) for _ in range(9)]
missing = [(r, c) for c in range(9) for r in range(9) if quilt[r][c] == "0"]
finish(0)
for row in quilt:
    print("".join(row))
