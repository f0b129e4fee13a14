# Recurses once for each cell, with the default recursion limit.
def eat(row, col):
    if not (0 <= row < n and 0 <= col < m) or orchard[row][col] == "X":
        return 0
    here = int(orchard[row][col] == "P")
    orchard[row][col] = "X"
    return here + eat(row - 1, col) + eat(row + 1, col) + eat(row, col - 1) + eat(row, col + 1)


n, m = map(int, input().split())
orchard = [list(input()) for _ in range(n)]
start = next((r, line.index("I")) for r, line in enumerate(orchard) if "I" in line)
print(eat(*start) or "TT")
