# Goes down first, so the spiral is anticlockwise.
# hint en: The walk first goes right, so the column changes and the row does not.
# hint ko: 처음에는 오른쪽으로 가므로 행은 그대로이고 열이 바뀝니다.
for k in range(1, int(input()) + 1):
    n = int(input())
    stalls = [[0] * n for _ in range(n)]
    number = 0
    for ring in range((n + 1) // 2):
        row = col = ring
        side = n - 1 - 2 * ring
        if side == 0:
            stalls[row][col] = n * n
        for dc, dr in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            for _ in range(side):
                number += 1
                stalls[row][col] = number
                row, col = row + dr, col + dc
    print(f"#{k}")
    for line in stalls:
        print(*line)
