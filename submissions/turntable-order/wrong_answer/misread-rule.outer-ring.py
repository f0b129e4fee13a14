# Turns only the outermost ring.
# hint en: A turn moves all its s rings, not only the outermost.
# hint ko: 회전은 가장 바깥 고리만이 아니라 고리 s개를 모두 돌립니다.
from itertools import permutations


def turn(deck, row, col, rings):
    for d in [rings]:
        top, left, bottom, right = row - 1 - d, col - 1 - d, row - 1 + d, col - 1 + d
        carried = deck[top][left]
        for r in range(top, bottom):
            deck[r][left] = deck[r + 1][left]
        deck[bottom][left:right] = deck[bottom][left + 1:right + 1]
        for r in range(bottom, top, -1):
            deck[r][right] = deck[r - 1][right]
        deck[top][left + 1:right + 1] = [carried] + deck[top][left + 1:right]


n, m, k = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]
turns = [tuple(map(int, input().split())) for _ in range(k)]
weights = []
for order in permutations(turns):
    deck = [row[:] for row in start]
    for row, col, rings in order:
        turn(deck, row, col, rings)
    weights.append(min(map(sum, deck)))
print(min(weights))
