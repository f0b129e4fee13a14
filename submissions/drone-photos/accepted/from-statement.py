covered = set()
for _ in range(int(input())):
    x, y = map(int, input().split())
    covered.update((x + i, y + j) for i in range(10) for j in range(10))
print(len(covered))
