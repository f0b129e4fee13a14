# Opens the top left cell, wherever the click is.
# hint en: The first cell to open is the clicked one, (r, c), not the top left one. Start your search there.
# hint ko: 처음 열리는 칸은 왼쪽 위 칸이 아니라 클릭한 (r, c)입니다. 그 칸에서 탐색을 시작하세요.
from collections import deque

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def main():
    rows, cols, _, _ = map(int, input().split())
    board = [input() for _ in range(rows)]
    mines = [[0] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            if board[r][c] == "*":
                for dr, dc in AROUND:
                    if 0 <= r + dr < rows and 0 <= c + dc < cols:
                        mines[r + dr][c + dc] += 1

    shown = [["#"] * cols for _ in range(rows)]
    shown[0][0] = str(mines[0][0])
    todo = deque([(0, 0)])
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
