import sys

read = sys.stdin.readline
for _ in range(int(read())):
    read()
    upper = list(map(int, read().split()))
    lower = list(map(int, read().split()))
    top = bottom = neither = 0
    for a, b in zip(upper, lower):
        top, bottom, neither = max(bottom, neither) + a, max(top, neither) + b, max(top, bottom, neither)
    print(max(top, bottom, neither))
