# Never moves diagonally.
# hint en: The robot can also drive diagonally, for √2 metres, if neither cell that it passes between is a shelf. Try all eight cells around it.
# hint ko: 로봇은 양옆의 두 칸에 선반이 없으면 대각선으로도 √2미터 움직일 수 있습니다. 주위 여덟 칸을 모두 살펴보세요.
from heapq import heappop, heappush
from math import inf, sqrt

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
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
