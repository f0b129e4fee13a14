# Never looks up, trusting that the rows above are finished.
# hint en: A patch can bend back upwards or to the left of the cabbage where you first find it. Check that you look in all four directions.
# hint ko: 텃밭은 처음 찾은 배추에서 뻗어 나가다가 위쪽이나 왼쪽으로 꺾일 수 있습니다. 상하좌우를 모두 살피는지 확인하세요.
from collections import deque


def clear_patch(farm, rows, cols, row, col):
    farm[row][col] = False
    todo = deque([(row, col)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and farm[nr][nc]:
                farm[nr][nc] = False
                todo.append((nr, nc))


for _ in range(int(input())):
    cols, rows, k = map(int, input().split())
    farm = [[False] * cols for _ in range(rows)]
    for _ in range(k):
        c, r = map(int, input().split())
        farm[r][c] = True
    patches = 0
    for r in range(rows):
        for c in range(cols):
            if farm[r][c]:
                clear_patch(farm, rows, cols, r, c)
                patches += 1
    print(patches)
