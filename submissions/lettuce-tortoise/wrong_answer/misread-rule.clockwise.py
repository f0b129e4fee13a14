# Turns clockwise.
# hint en: The tortoise turns anticlockwise, but the directions are numbered clockwise. A turn takes d from 0 to 3.
# hint ko: 방향의 번호는 시계 방향 순서이지만 거북은 반시계 방향으로 돕니다. d가 0일 때 한 번 돌면 3이 됩니다.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
n, m = map(int, input().split())
r, c, d = map(int, input().split())
garden = [list(map(int, input().split())) for _ in range(n)]
eaten = 0
while True:
    if garden[r][c] == 0:
        garden[r][c] = 2
        eaten += 1
    if any(garden[r + dr][c + dc] == 0 for dr, dc in STEPS):
        d = (d + 1) % 4
        if garden[r + STEPS[d][0]][c + STEPS[d][1]] == 0:
            r, c = r + STEPS[d][0], c + STEPS[d][1]
    else:
        r, c = r - STEPS[d][0], c - STEPS[d][1]
        if garden[r][c] == 1:
            break
print(eaten)
