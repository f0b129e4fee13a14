# Checks the flat index but not the column, so the end of a row touches the start of the next.
rows, cols = map(int, input().split())
lit = [int(lamp) for _ in range(rows) for lamp in input().split()]
sizes = []
for start in range(rows * cols):
    if lit[start]:
        lit[start] = 0
        picture = [start]
        for at in picture:
            for to in (at - cols, at + cols, at - 1, at + 1):
                if 0 <= to < rows * cols and lit[to]:
                    lit[to] = 0
                    picture.append(to)
        sizes.append(len(picture))
print(len(sizes))
print(max(sizes, default=0))
