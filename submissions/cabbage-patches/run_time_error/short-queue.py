# Has 2,000 places in a queue that needs one for every cell of a patch.
todo = [None] * 2000


def clear_patch(farm, rows, cols, row, col):
    farm[row][col] = False
    todo[0] = (row, col)
    head, tail = 0, 1
    while head < tail:
        r, c = todo[head]
        head += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and farm[nr][nc]:
                farm[nr][nc] = False
                todo[tail] = (nr, nc)
                tail += 1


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
                clear_patch(farm, rows, cols, r, c)
                patches += 1
    print(patches)
