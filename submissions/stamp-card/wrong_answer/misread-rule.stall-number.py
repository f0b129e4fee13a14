# Prints the number of the last stall.
# hint en: Print how many stalls were visited, not the number of the last stall.
# hint ko: 마지막 부스의 번호가 아니라 방문한 부스의 수를 출력하세요.
card = [input().split() for _ in range(5)]
visits = [stall for _ in range(5) for stall in input().split()]
lines = [*card, *zip(*card), [card[i][i] for i in range(5)], [card[i][4 - i] for i in range(5)]]
for count in range(1, 26):
    if sum(set(line) <= set(visits[:count]) for line in lines) >= 3:
        break
print(visits[count - 1])
