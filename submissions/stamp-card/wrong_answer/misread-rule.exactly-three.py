# Waits for exactly three lines.
# hint en: One stamp can complete several lines. Stop when there are three or more.
# hint ko: 도장 하나로 여러 줄이 한꺼번에 완성될 수 있습니다. 세 줄 이상이면 멈추세요.
card = [input().split() for _ in range(5)]
visits = [stall for _ in range(5) for stall in input().split()]
lines = [*card, *zip(*card), [card[i][i] for i in range(5)], [card[i][4 - i] for i in range(5)]]
for count in range(1, 26):
    if sum(set(line) <= set(visits[:count]) for line in lines) == 3:
        break
print(count)
