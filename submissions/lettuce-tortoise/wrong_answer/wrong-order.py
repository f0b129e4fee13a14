# Goes straight on to a lettuce without turning first.
# hint en: The tortoise always turns before it moves forward, even if a lettuce is straight ahead.
# hint ko: 바로 앞에 상추가 있어도 거북은 먼저 돌고 나서 앞 칸을 봅니다.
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
        if garden[r + STEPS[d][0]][c + STEPS[d][1]] != 0:
            d = (d + 3) % 4
        if garden[r + STEPS[d][0]][c + STEPS[d][1]] == 0:
            r, c = r + STEPS[d][0], c + STEPS[d][1]
    else:
        r, c = r - STEPS[d][0], c - STEPS[d][1]
        if garden[r][c] == 1:
            break
print(eaten)
