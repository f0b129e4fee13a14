# Moves the plates clockwise.
# hint en: The plates move anticlockwise: to the left along the top of a belt.
# hint ko: 접시는 반시계 방향으로 움직입니다. 벨트의 윗변에서는 왼쪽으로 갑니다.
n, m, seconds = map(int, input().split())
plates = [input().split() for _ in range(n)]
for d in range(min(n, m) // 2):
    bottom, right = n - 1 - d, m - 1 - d
    belt = ([(r, d) for r in range(d, bottom)] + [(bottom, c) for c in range(d, right)]
            + [(r, right) for r in range(bottom, d, -1)] + [(d, c) for c in range(right, d, -1)])
    for place, plate in enumerate([plates[r][c] for r, c in belt]):
        r, c = belt[(place - seconds) % len(belt)]
        plates[r][c] = plate
for row in plates:
    print(*row)
