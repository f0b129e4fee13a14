# Moves only down and right.
# hint en: An island can stretch to the left or bend back upwards from where you first find it. Check that you look in all four directions.
# hint ko: 섬은 처음 찾은 칸에서 뻗어 나가다가 왼쪽이나 위쪽으로 꺾일 수 있습니다. 상하좌우를 모두 살피는지 확인하세요.
from collections import deque


def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]
    islands = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == 0 or seen[row][col]:
                continue
            islands += 1
            seen[row][col] = True
            todo = deque([(row, col)])
            while todo:
                r, c = todo.popleft()
                for nr, nc in ((r + 1, c), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and not seen[nr][nc]:
                        seen[nr][nc] = True
                        todo.append((nr, nc))
    print(islands)


main()
