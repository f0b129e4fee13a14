# Leaves the litter in the first cell.
# hint en: The machine collects the litter in the first cell too.
# hint ko: 첫 칸에 있는 쓰레기도 줍습니다.
n, m = map(int, input().split())
beach = [list(map(int, input().split())) for _ in range(n)]
beach[0][0] = 0
best = [0] * (m + 1)
for row in beach:
    for c, litter in enumerate(row, 1):
        best[c] = litter + max(best[c], best[c - 1])
print(best[m])
