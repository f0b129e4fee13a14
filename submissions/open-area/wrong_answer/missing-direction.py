# Moves only down and right.
# hint en: Some grass can be reached only by stepping up or left. Check that the goat tries all four directions.
# hint ko: 위쪽이나 왼쪽으로 움직여야만 닿는 풀밭도 있습니다. 상하좌우를 모두 살피는지 확인하세요.
from collections import deque


def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    todo = deque([(0, 0)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r + 1, c), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and not seen[nr][nc]:
                seen[nr][nc] = True
                todo.append((nr, nc))
    print(sum(map(sum, seen)))


main()
