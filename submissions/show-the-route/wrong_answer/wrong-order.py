# Prints the moves as it traced them, from the goal back to the start.
# hint en: The letters must lead from the trolley to the reader. If you trace the route back from the reader, reverse it before you print it.
# hint ko: 문자열은 수레에서 이용자에게 가는 순서여야 합니다. 이용자 쪽에서 경로를 거꾸로 따라왔다면 뒤집어서 출력하세요.
from collections import deque

MOVES = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}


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
    print("".join(route))


main()
