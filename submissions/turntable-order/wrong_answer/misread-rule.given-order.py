# Makes the turns only in the order of the input.
# hint en: The turns may be made in any order, and the order changes the result. Try them all.
# hint ko: 회전의 순서는 마음대로 정할 수 있고, 순서에 따라 결과가 달라집니다. 모든 순서를 확인하세요.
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
for order in [turns]:
    deck = [row[:] for row in start]
    for row, col, rings in order:
        turn(deck, row, col, rings)
    weights.append(min(map(sum, deck)))
print(min(weights))
