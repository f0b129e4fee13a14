# Stops one belt too early.
# hint en: There are min(N, M) / 2 belts. The innermost one is two cells wide, and it moves too.
# hint ko: 벨트는 min(N, M) / 2개입니다. 폭이 두 칸인 가장 안쪽 벨트도 움직입니다.
n, m, seconds = map(int, input().split())
plates = [input().split() for _ in range(n)]
for d in range((min(n, m) - 1) // 2):
    bottom, right = n - 1 - d, m - 1 - d
    belt = ([(r, d) for r in range(d, bottom)] + [(bottom, c) for c in range(d, right)]
            + [(r, right) for r in range(bottom, d, -1)] + [(d, c) for c in range(right, d, -1)])
    for place, plate in enumerate([plates[r][c] for r, c in belt]):
        r, c = belt[(place + seconds) % len(belt)]
        plates[r][c] = plate
for row in plates:
    print(*row)
