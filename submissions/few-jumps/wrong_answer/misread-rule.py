# Insists on using every jump, though K is only the most that may be used.
# hint en: K is the most jumps that the rover may use. Reaching the base with fuel left over counts too.
# hint ko: 점프는 최대 K번이며, 다 쓰지 않아도 됩니다. 연료를 남긴 채 기지에 도착하는 경우도 답에 포함하세요.
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves():
    todo = deque([(0, 0, jumps, 0)])
    seen = {(0, 0, jumps)}
    while todo:
        r, c, fuel, moves = todo.popleft()
        if (r, c) == (rows - 1, cols - 1) and fuel == 0:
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
