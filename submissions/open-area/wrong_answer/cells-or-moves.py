# Counts the moves into new cells, which leaves out the start.
# hint en: The goat also grazes on the cell that it starts on. Count (0, 0) as well as the cells that it steps to.
# hint ko: 염소는 처음 서 있는 칸에서도 풀을 뜯습니다. 옮겨 간 칸뿐 아니라 (0, 0)도 세세요.
from collections import deque


def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    todo = deque([(0, 0)])
    area = 0
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and not seen[nr][nc]:
                seen[nr][nc] = True
                area += 1
                todo.append((nr, nc))
    print(area)


main()
