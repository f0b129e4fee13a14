# Never spreads upwards.
# hint en: The paint spreads in all four directions, upwards too. Check your table of moves.
# hint ko: 페인트는 위쪽을 포함해 상하좌우로 번집니다. 이동 방향 배열을 확인하세요.
from collections import deque


def main():
    rows, cols, sr, sc = map(int, input().split())
    picture = [list(input()) for _ in range(rows)]
    colour = picture[sr][sc]
    picture[sr][sc] = "z"
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and picture[nr][nc] == colour:
                picture[nr][nc] = "z"
                todo.append((nr, nc))
    for row in picture:
        print("".join(row))


main()
