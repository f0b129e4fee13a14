# After each swap, writes out all rows and columns, and searches that text for a longer line.
n = int(input())
pots = [list(input()) for _ in range(n)]
best = 1
for r in range(n):
    for c in range(n):
        for row, col in ((r, c + 1), (r + 1, c)):
            if row < n and col < n and pots[r][c] != pots[row][col]:
                after = [line[:] for line in pots]
                after[r][c], after[row][col] = pots[row][col], pots[r][c]
                text = " ".join(map("".join, [*after, *zip(*after)]))
                while any(flower * (best + 1) in text for flower in "CPZY"):
                    best += 1
print(best)
