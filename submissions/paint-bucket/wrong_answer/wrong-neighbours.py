# Lets the paint through corners too.
from collections import deque
from itertools import product


def main():
    rows, cols, sr, sc = map(int, input().split())
    picture = [list(input()) for _ in range(rows)]
    colour = picture[sr][sc]
    picture[sr][sc] = "z"
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and picture[nr][nc] == colour:
                picture[nr][nc] = "z"
                todo.append((nr, nc))
    for row in picture:
        print("".join(row))


main()
