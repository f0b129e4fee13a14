# Also moves diagonally.
n, m = map(int, input().split())
orchard = [list(input()) for _ in range(n)]
todo = [(r, line.index("I")) for r, line in enumerate(orchard) if "I" in line]
pears = 0
while todo:
    row, col = todo.pop()
    for r, c in [(row + i, col + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]:
        if 0 <= r < n and 0 <= c < m and orchard[r][c] != "X":
            if orchard[r][c] == "P":
                pears += 1
            todo.append((r, c))
            orchard[r][c] = "X"
print(pears or "TT")
