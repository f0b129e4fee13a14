# Takes every cell with no sugar for water.
# hint en: A bubble that is enclosed by sugar is dry, and dissolves nothing. Find the water with a search from the edge.
# hint ko: 설탕에 둘러싸인 기포에는 물이 없어 아무것도 녹이지 않습니다. 가장자리에서 탐색을 시작해 물을 찾으세요.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, m = map(int, input().split())
dish = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
water = [at for at in dish if dish[at] == "0"]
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
print(minutes, last, sep="\n")
