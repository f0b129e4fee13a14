# The table of moves has down-left twice, and lacks up-right.
# hint en: The robot drives in eight directions. Check that your table of moves has each of the four diagonals exactly once.
# hint ko: 로봇은 여덟 방향으로 움직입니다. 이동 방향 배열에 네 대각선이 한 번씩 모두 들어 있는지 확인하세요.
from heapq import heappop, heappush
from math import inf, sqrt

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (1, -1), (1, 1)]
DIAGONAL = sqrt(2)


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = [input() for _ in range(rows)]
    dist = [[inf] * cols for _ in range(rows)]
    dist[sr][sc] = 0
    todo = [(0, sr, sc)]
    while todo:
        length, r, c = heappop(todo)
        if length > dist[r][c]:
            continue
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == ".":
                if maze[r][nc] == "#" or maze[nr][c] == "#":
                    continue
                total = length + (DIAGONAL if dr and dc else 1)
                if total < dist[nr][nc]:
                    dist[nr][nc] = total
                    heappush(todo, (total, nr, nc))
    print(-1 if dist[tr][tc] == inf else f"{dist[tr][tc]:.9f}")


main()
