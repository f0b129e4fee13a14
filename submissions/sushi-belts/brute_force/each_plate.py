# Follows each plate alone, one second at a time.
n, m, seconds = map(int, input().split())
after = [[None] * m for _ in range(n)]
for row in range(n):
    for col, plate in enumerate(input().split()):
        r, c, d = row, col, min(row, col, n - 1 - row, m - 1 - col)
        for _ in range(seconds):
            if r == d and c > d:
                c -= 1
            elif c == d and r < n - 1 - d:
                r += 1
            elif c < m - 1 - d:
                c += 1
            else:
                r -= 1
        after[r][c] = plate
for row in after:
    print(*row)
