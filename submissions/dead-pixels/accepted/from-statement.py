import sys

read = sys.stdin.readline
n, m, k = map(int, read().split())
dead = {tuple(map(int, read().split())) for _ in range(k)}
largest = 0
while dead:
    stack = [dead.pop()]
    size = 0
    while stack:
        r, c = stack.pop()
        size += 1
        for pixel in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if pixel in dead:
                dead.remove(pixel)
                stack.append(pixel)
    largest = max(largest, size)
print(largest)
