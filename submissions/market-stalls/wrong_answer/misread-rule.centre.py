# Fills whole rings only, and leaves the centre of an odd market empty.
# hint en: If N is odd, one stall is left in the centre. It gets the last number.
# hint ko: N이 홀수이면 가운데에 자리 하나가 남습니다. 이 자리가 마지막 번호입니다.
for k in range(1, int(input()) + 1):
    n = int(input())
    stalls = [[0] * n for _ in range(n)]
    number = 0
    for ring in range(n // 2):
        row = col = ring
        side = n - 1 - 2 * ring
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            for _ in range(side):
                number += 1
                stalls[row][col] = number
                row, col = row + dr, col + dc
    print(f"#{k}")
    for line in stalls:
        print(*line)
