# Paints the region of the top left pixel, wherever the click is.
# hint en: The paint spreads from the clicked pixel, (r, c), not from the top left one. Start your search there.
# hint ko: 페인트는 왼쪽 위 픽셀이 아니라 클릭한 (r, c)에서 번집니다. 그 픽셀에서 탐색을 시작하세요.
from collections import deque


def main():
    rows, cols, _, _ = map(int, input().split())
    picture = [list(input()) for _ in range(rows)]
    colour = picture[0][0]
    picture[0][0] = "z"
    todo = deque([(0, 0)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and picture[nr][nc] == colour:
                picture[nr][nc] = "z"
                todo.append((nr, nc))
    for row in picture:
        print("".join(row))


main()
