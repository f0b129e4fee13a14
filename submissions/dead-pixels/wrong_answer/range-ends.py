# Checks the bounds as if positions counted from 0.
# hint en: Positions count from 1, so row N and column M are part of the screen.
# hint ko: 위치는 1부터 세므로 N행과 M열도 화면 안입니다.
rows, cols, count = map(int, input().split())
dead = {tuple(map(int, input().split())) for _ in range(count)}
dead = {(r, c) for r, c in dead if 0 <= r < rows and 0 <= c < cols}
largest = 0
while dead:
    spot = [dead.pop()]
    for row, col in spot:
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if (r, c) in dead:
                dead.remove((r, c))
                spot.append((r, c))
    largest = max(largest, len(spot))
print(largest)
