# Puts parentheses round the whole code, even if it is one digit.
# hint en: If all cells of the pattern are equal, its code is one digit with no parentheses.
# hint ko: 무늬의 모든 칸이 같으면 코드는 괄호 없이 숫자 하나입니다.
def code(row, col, side):
    if all(pattern[r][c] == pattern[row][col] for r in range(row, row + side) for c in range(col, col + side)):
        return pattern[row][col]
    half = side // 2
    parts = [code(r, c, half) for r in (row, row + half) for c in (col, col + half)]
    return "(" + "".join(parts) + ")"


n = int(input())
pattern = [input() for _ in range(n)]
whole = code(0, 0, n)
print(whole if len(whole) > 1 else "(" + whole + ")")
