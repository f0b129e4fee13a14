# Copies the list of rows but not the rows, so each order starts where the last one ended.
# hint en: Every order must start from the original deck. Copy each row, not only the list of rows.
# hint ko: 모든 순서는 처음 상태의 갑판에서 시작해야 합니다. 행의 목록만 복사하지 말고 각 행도 복사하세요.
from itertools import permutations


def turn(deck, row, col, rings):
    for d in range(1, rings + 1):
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
    deck = start[:]
    for row, col, rings in order:
        turn(deck, row, col, rings)
    weights.append(min(map(sum, deck)))
print(min(weights))
