# Starts with the code of each cell, and joins blocks of 2x2 codes until one is left.
codes = [list(input()) for _ in range(int(input()))]
while len(codes) > 1:
    starts = range(0, len(codes), 2)
    codes = [["(" + "".join(codes[r][c:c + 2] + codes[r + 1][c:c + 2]) + ")" for c in starts] for r in starts]
    codes = [[{"(0000)": "0", "(1111)": "1"}.get(code, code) for code in row] for row in codes]
print(codes[0][0])
