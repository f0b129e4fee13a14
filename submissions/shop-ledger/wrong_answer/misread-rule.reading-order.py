# Adds up everything from the first corner to the last, in the order of the input.
# hint en: A query is a rectangle. In every one of its rows, only the columns from c1 to c2 count.
# hint ko: 질의의 범위는 직사각형입니다. 어느 행에서든 c1열부터 c2열까지만 더해야 합니다.
from itertools import accumulate

n, m = map(int, input().split())
sums = [0, *accumulate(int(profit) for _ in range(n) for profit in input().split())]
for _ in range(int(input())):
    r1, c1, r2, c2 = map(int, input().split())
    print(sums[(r2 - 1) * m + c2] - sums[(r1 - 1) * m + c1 - 1])
