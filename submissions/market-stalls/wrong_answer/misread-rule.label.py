# Prints the market's size after the #.
# hint en: The number after # is the market's position in the input, not N.
# hint ko: # 뒤의 수는 N이 아니라 입력에서 그 장터의 순서입니다.
for k in range(1, int(input()) + 1):
    n = int(input())
    stalls = [[0] * n for _ in range(n)]
    number = 0
    for ring in range((n + 1) // 2):
        row = col = ring
        side = n - 1 - 2 * ring
        if side == 0:
            stalls[row][col] = n * n
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            for _ in range(side):
                number += 1
                stalls[row][col] = number
                row, col = row + dr, col + dc
    print(f"#{n}")
    for line in stalls:
        print(*line)
