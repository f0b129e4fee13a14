# The table of neighbours lacks up-right.
# hint en: A cell has up to eight neighbours. Check that your table has all four diagonals as well as the four sides.
# hint ko: 한 칸의 이웃은 최대 여덟 개입니다. 방향 배열에 상하좌우와 네 대각선이 모두 들어 있는지 확인하세요.
from collections import deque

AROUND = [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def main():
    rows, cols, sr, sc = map(int, input().split())
    board = [input() for _ in range(rows)]
    mines = [[0] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            if board[r][c] == "*":
                for dr, dc in AROUND:
                    if 0 <= r + dr < rows and 0 <= c + dc < cols:
                        mines[r + dr][c + dc] += 1

    shown = [["#"] * cols for _ in range(rows)]
    shown[sr][sc] = str(mines[sr][sc])
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        if mines[r][c] > 0:
            continue
        for dr, dc in AROUND:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and shown[nr][nc] == "#":
                shown[nr][nc] = str(mines[nr][nc])
                todo.append((nr, nc))
    for row in shown:
        print("".join(row))


main()
