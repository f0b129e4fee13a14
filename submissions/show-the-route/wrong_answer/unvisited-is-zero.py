# Takes a distance of 0 to mean that the goal was not reached.
# hint en: The trolley may already be at the reader's cell. Then print 0 and an empty line, not -1.
# hint ko: 수레와 이용자가 처음부터 같은 칸에 있을 수 있습니다. 이때는 -1이 아니라 0과 빈 줄을 출력하세요.
from collections import deque

MOVES = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    grid = [input() for _ in range(rows)]
    came = [[None] * cols for _ in range(rows)]
    came[sr][sc] = "start"
    distance = [[0] * cols for _ in range(rows)]
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for letter, (dr, dc) in MOVES.items():
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == "." and came[nr][nc] is None:
                came[nr][nc] = letter
                distance[nr][nc] = distance[r][c] + 1
                todo.append((nr, nc))
    if distance[tr][tc] == 0:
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
