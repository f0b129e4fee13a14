# Writes the bottom left quarter before the top right one.
# hint en: The order is top left, top right, bottom left, bottom right. The second quarter has the same rows as the first.
# hint ko: 순서는 왼쪽 위, 오른쪽 위, 왼쪽 아래, 오른쪽 아래입니다. 두 번째 부분은 첫 번째 부분과 행이 같습니다.
def code(row, col, side):
    if all(pattern[r][c] == pattern[row][col] for r in range(row, row + side) for c in range(col, col + side)):
        return pattern[row][col]
    half = side // 2
    parts = [code(r, c, half) for c in (col, col + half) for r in (row, row + half)]
    return "(" + "".join(parts) + ")"


n = int(input())
pattern = [input() for _ in range(n)]
print(code(0, 0, n))
