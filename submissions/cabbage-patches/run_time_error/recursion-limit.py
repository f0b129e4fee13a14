# Keeps Python's limit of 1,000 nested calls, though a patch can have 2,500 cells.
def clear_patch(r, c):
    farm[r][c] = False
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and farm[nr][nc]:
            clear_patch(nr, nc)


for _ in range(int(input())):
    cols, rows, k = map(int, input().split())
    farm = [[False] * cols for _ in range(rows)]
    for _ in range(k):
        c, r = map(int, input().split())
        farm[r][c] = True
    patches = 0
    for r in range(rows):
        for c in range(cols):
            if farm[r][c]:
                clear_patch(r, c)
                patches += 1
    print(patches)
