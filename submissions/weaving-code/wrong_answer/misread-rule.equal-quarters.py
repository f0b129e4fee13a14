# Joins any four equal codes, not only four equal digits.
# hint en: Four quarters with the same code are joined only if that code is a single digit.
# hint ko: 네 부분의 코드가 같아도, 그 코드가 숫자 하나일 때만 합칠 수 있습니다.
def code(row, col, side):
    if side == 1:
        return pattern[row][col]
    half = side // 2
    parts = [code(r, c, half) for r in (row, row + half) for c in (col, col + half)]
    return parts[0] if len(set(parts)) == 1 else "(" + "".join(parts) + ")"


n = int(input())
pattern = [input() for _ in range(n)]
print(code(0, 0, n))
