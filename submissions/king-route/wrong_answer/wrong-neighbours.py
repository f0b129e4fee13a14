# Never moves diagonally.
# hint en: The king can move diagonally too, unless both cells that he passes between are pillars. Try all eight cells around him.
# hint ko: 임금은 양옆의 두 칸이 모두 기둥일 때만 빼고 대각선으로도 움직일 수 있습니다. 주위 여덟 칸을 모두 살펴보세요.
from collections import deque

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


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
