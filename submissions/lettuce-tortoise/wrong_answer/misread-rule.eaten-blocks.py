# Marks an eaten cell as a stone, and so never moves backwards.
# hint en: The tortoise can back into a cell whose lettuce it has eaten. Only a stone stops it.
# hint ko: 상추를 먹은 칸으로도 물러날 수 있습니다. 뒤 칸이 돌일 때만 멈춥니다.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
n, m = map(int, input().split())
r, c, d = map(int, input().split())
garden = [list(map(int, input().split())) for _ in range(n)]
eaten = 0
while True:
    if garden[r][c] == 0:
        garden[r][c] = 1
        eaten += 1
    if any(garden[r + dr][c + dc] == 0 for dr, dc in STEPS):
        d = (d + 3) % 4
        if garden[r + STEPS[d][0]][c + STEPS[d][1]] == 0:
            r, c = r + STEPS[d][0], c + STEPS[d][1]
    else:
        r, c = r - STEPS[d][0], c - STEPS[d][1]
        if garden[r][c] == 1:
            break
print(eaten)
