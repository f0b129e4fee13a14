# Always extends the cell that looks nearest the goal, whatever it took to get there.
from heapq import heappop, heappush


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = [input() for _ in range(rows)]
    dist = [[-1] * cols for _ in range(rows)]
    dist[sr][sc] = 0
    todo = [(0, sr, sc)]
    while todo:
        _, r, c = heappop(todo)
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == "." and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                heappush(todo, (abs(nr - tr) + abs(nc - tc), nr, nc))
    print(dist[tr][tc])


main()
