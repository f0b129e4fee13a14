n = int(input())
tree = [list(map(int, input().split())) for _ in range(n)]
right = [[0] * n for _ in range(n)]
down = [[0] * n for _ in range(n)]
diagonal = [[0] * n for _ in range(n)]
right[0][1] = 1

for r in range(n):
    for c in range(2, n):
        if tree[r][c]:
            continue
        right[r][c] = right[r][c - 1] + diagonal[r][c - 1]
        if r > 0:
            down[r][c] = down[r - 1][c] + diagonal[r - 1][c]
            if not tree[r - 1][c] and not tree[r][c - 1]:
                diagonal[r][c] = right[r - 1][c - 1] + down[r - 1][c - 1] + diagonal[r - 1][c - 1]
print(right[-1][-1] + down[-1][-1] + diagonal[-1][-1])
