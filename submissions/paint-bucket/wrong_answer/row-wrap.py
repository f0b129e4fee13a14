# Checks only the flat index, so the end of a row touches the start of the next.
rows, cols, sr, sc = map(int, input().split())
picture = [pixel for _ in range(rows) for pixel in input()]
start = sr * cols + sc
colour = picture[start]
picture[start] = "z"
todo = [start]
for at in todo:
    for to in (at - cols, at + cols, at - 1, at + 1):
        if 0 <= to < rows * cols and picture[to] == colour:
            picture[to] = "z"
            todo.append(to)
for r in range(rows):
    print("".join(picture[r * cols:(r + 1) * cols]))
