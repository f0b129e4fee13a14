# Leaves out the diagonal from the top right corner.
# hint en: Both diagonals are lines, also the one from the top right corner to the bottom left.
# hint ko: 대각선은 두 개입니다. 오른쪽 위에서 왼쪽 아래로 가는 대각선도 확인하세요.
card = [input().split() for _ in range(5)]
visits = [stall for _ in range(5) for stall in input().split()]
lines = [*card, *zip(*card), [card[i][i] for i in range(5)]]
for count in range(1, 26):
    if sum(set(line) <= set(visits[:count]) for line in lines) >= 3:
        break
print(count)
