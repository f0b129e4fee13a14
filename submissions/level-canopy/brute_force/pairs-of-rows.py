# For each pair of rows, finds the columns in which they agree, and looks for two such columns as far apart as the rows.
n, m = map(int, input().split())
posts = [input() for _ in range(n)]
best = 0
for top in range(n):
    for bottom in range(top, n):
        agree = {(c, posts[top][c]) for c in range(m) if posts[top][c] == posts[bottom][c]}
        if agree & {(c + bottom - top, height) for c, height in agree}:
            best = max(best, (bottom - top + 1) ** 2)
print(best)
