# Counts mines among eight neighbours, but a 0 opens only four.
# hint en: A 0 opens all eight of its neighbours, the diagonal ones too. Use the same neighbours for opening cells as for counting mines.
# hint ko: 0이 표시된 칸은 대각선을 포함한 여덟 이웃을 모두 엽니다. 지뢰를 셀 때와 칸을 열 때 같은 이웃을 쓰세요.
from collections import deque

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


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
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and shown[nr][nc] == "#":
                shown[nr][nc] = str(mines[nr][nc])
                todo.append((nr, nc))
    for row in shown:
        print("".join(row))


main()
