# Subtracts the overlap of each pair of photos.
# hint en: Ground that is in three photos is in three pairs, so it is subtracted too often. Mark each square metre in a table instead.
# hint ko: 세 장에 찍힌 땅은 세 쌍에 들어가므로 너무 많이 빠집니다. 배열에 1제곱미터씩 표시한 뒤 세어 보세요.
from itertools import combinations

photos = [tuple(map(int, input().split())) for _ in range(int(input()))]
area = 100 * len(photos)
for (x1, y1), (x2, y2) in combinations(photos, 2):
    area -= max(0, 10 - abs(x1 - x2)) * max(0, 10 - abs(y1 - y2))
print(area)
