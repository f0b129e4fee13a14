# Reads the click as x and y, column first.
from collections import deque


def main():
    rows, cols, sc, sr = map(int, input().split())
    picture = [list(input()) for _ in range(rows)]
    colour = picture[sr][sc]
    picture[sr][sc] = "z"
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and picture[nr][nc] == colour:
                picture[nr][nc] = "z"
                todo.append((nr, nc))
    for row in picture:
        print("".join(row))


main()
