# Names the moves as if the first coordinate were x, so L and R change the row.
# hint en: U and D change the row, and L and R change the column. Check which letter you print for each move.
# hint ko: U와 D는 행 번호를, L과 R은 열 번호를 바꿉니다. 각 이동에 어느 글자를 출력하는지 확인하세요.
from collections import deque

MOVES = {"R": (1, 0), "D": (0, 1), "L": (-1, 0), "U": (0, -1)}


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    grid = [input() for _ in range(rows)]
    came = [[None] * cols for _ in range(rows)]
    came[sr][sc] = "start"
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for letter, (dr, dc) in MOVES.items():
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == "." and came[nr][nc] is None:
                came[nr][nc] = letter
                todo.append((nr, nc))
    if came[tr][tc] is None:
        print(-1)
        return

    route = []
    r, c = tr, tc
    while (r, c) != (sr, sc):
        route.append(came[r][c])
        dr, dc = MOVES[came[r][c]]
        r, c = r - dr, c - dc
    print(len(route))
    print("".join(reversed(route)))


main()
