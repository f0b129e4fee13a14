n = int(input())
reach = [list(map(int, input().split())) for _ in range(n)]
ways = [[0] * n for _ in range(n)]
ways[0][0] = 1
for r in range(n):
    for c in range(n):
        d = reach[r][c]
        if d == 0:
            continue
        if r + d < n:
            ways[r + d][c] += ways[r][c]
        if c + d < n:
            ways[r][c + d] += ways[r][c]
print(ways[-1][-1])
