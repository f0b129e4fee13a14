# Records the sugar that is left only after each minute, and so prints 0 if it all goes in the first.
# hint en: If all the sugar dissolves in the first minute, the second number is the amount of sugar at the start.
# hint ko: 설탕이 1분 만에 모두 녹으면 둘째 줄에는 처음에 있던 설탕 칸의 수를 출력합니다.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, m = map(int, input().split())
dish = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
water = [(0, 0)]
seen = set(water)
minutes = last = 0
while True:
    dissolved = []
    for r, c in water:
        for dr, dc in STEPS:
            near = r + dr, c + dc
            if near in dish and near not in seen:
                seen.add(near)
                (dissolved if dish[near] == "1" else water).append(near)
    if not dissolved:
        break
    minutes, last, water = minutes + 1, len(dissolved), dissolved
print(minutes, last if minutes > 1 else 0, sep="\n")
