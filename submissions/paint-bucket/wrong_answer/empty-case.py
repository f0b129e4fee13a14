# Paints a pixel only on coming from a neighbour, so a region of one pixel stays as it was.
# hint en: The clicked pixel is always painted, even if no neighbour has its colour. Paint it before you spread from it.
# hint ko: 같은 색인 이웃이 없어도 클릭한 픽셀은 항상 칠해집니다. 퍼뜨리기 전에 그 픽셀부터 칠하세요.
from collections import deque


def main():
    rows, cols, sr, sc = map(int, input().split())
    picture = [list(input()) for _ in range(rows)]
    colour = picture[sr][sc]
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
