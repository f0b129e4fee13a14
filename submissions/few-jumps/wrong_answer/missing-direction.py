# Never jumps upwards.
# hint en: The rover can jump in eight directions, upwards too. Check that your table of jumps has them all.
# hint ko: 탐사차는 위쪽을 포함해 여덟 방향으로 점프할 수 있습니다. 점프 방향 배열에 빠진 것이 없는지 확인하세요.
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
JUMPS = [(1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves():
    todo = deque([(0, 0, jumps, 0)])
    seen = {(0, 0, jumps)}
    while todo:
        r, c, fuel, moves = todo.popleft()
        if (r, c) == (rows - 1, cols - 1):
            return moves
        for offsets, left in ((STEPS, fuel), (JUMPS, fuel - 1)):
            if left < 0:
                continue
            for dr, dc in offsets:
                nr, nc = r + dr, c + dc
                if 0 <= nr < rows and 0 <= nc < cols and not boulder[nr][nc] and (nr, nc, left) not in seen:
                    seen.add((nr, nc, left))
                    todo.append((nr, nc, left, moves + 1))
    return -1


jumps = int(input())
cols, rows = map(int, input().split())
boulder = [list(map(int, input().split())) for _ in range(rows)]
print(fewest_moves())
