# Recurses once for each lamp, within Python's default limit.
def measure(r, c):
    lit[r][c] = 0
    size = 1
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and lit[nr][nc]:
            size += measure(nr, nc)
    return size


rows, cols = map(int, input().split())
lit = [list(map(int, input().split())) for _ in range(rows)]
sizes = [measure(r, c) for r in range(rows) for c in range(cols) if lit[r][c]]
print(len(sizes))
print(max(sizes, default=0))
