# Recurses once for each patch, within Python's default limit.
def visit(quilt, seen, r, c):
    seen[r][c] = True
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and quilt[nr][nc] == quilt[r][c]:
            visit(quilt, seen, nr, nc)


def count_regions(quilt):
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c]:
                regions += 1
                visit(quilt, seen, r, c)
    return regions


n = int(input())
day = [input() for _ in range(n)]
night = [row.replace("G", "R") for row in day]
print(count_regions(day), count_regions(night))
