# Stops as soon as the goal is a neighbour, forgetting that the goal may be blocked.
# hint en: The cell (a, b) may itself be blocked, and then the answer is Failed. Check that it is clear before you count it as reached.
# hint ko: 도착점 (a, b)가 눈에 막혀 있으면 답은 Failed입니다. 도착했다고 판단하기 전에 눈을 치운 칸인지 확인하세요.
from collections import deque


def main():
    rows, cols, a, b = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    todo = deque([(0, 0)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if (nr, nc) == (a, b):
                print("Success")
                return
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and not seen[nr][nc]:
                seen[nr][nc] = True
                todo.append((nr, nc))
    print("Success" if seen[a][b] else "Failed")


main()
