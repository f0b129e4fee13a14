# Reduces R by the length of the outer belt, for all belts.
# hint en: Each belt has a different length. Take the remainder of R separately for each belt.
# hint ko: 벨트마다 길이가 다릅니다. R의 나머지는 벨트마다 따로 구하세요.
n, m, seconds = map(int, input().split())
plates = [input().split() for _ in range(n)]
seconds %= 2 * (n + m) - 4
for d in range(min(n, m) // 2):
    bottom, right = n - 1 - d, m - 1 - d
    belt = ([(r, d) for r in range(d, bottom)] + [(bottom, c) for c in range(d, right)]
            + [(r, right) for r in range(bottom, d, -1)] + [(d, c) for c in range(right, d, -1)])
    for place, plate in enumerate([plates[r][c] for r, c in belt]):
        r, c = belt[(place + seconds) % len(belt)]
        plates[r][c] = plate
for row in plates:
    print(*row)
