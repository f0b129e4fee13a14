# The table of moves has down-left twice, and lacks up-right.
# hint en: The king moves in eight directions. Check that your table of moves has each of the four diagonals exactly once.
# hint ko: 임금은 여덟 방향으로 움직입니다. 이동 방향 배열에 네 대각선이 한 번씩 모두 들어 있는지 확인하세요.
from collections import deque

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (1, -1), (1, 1)]


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = [input() for _ in range(rows)]
    dist = [[-1] * cols for _ in range(rows)]
    dist[sr][sc] = 0
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == "." and dist[nr][nc] < 0:
                if maze[r][nc] == "#" and maze[nr][c] == "#":
                    continue
                dist[nr][nc] = dist[r][c] + 1
                todo.append((nr, nc))
    print(dist[tr][tc])


main()
