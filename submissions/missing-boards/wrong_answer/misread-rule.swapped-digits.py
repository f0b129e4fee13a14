# Takes 1 for a hole and 0 for a board.
# hint en: In this problem, 0 is a hole and 1 is a board. Count the cells with 0.
# hint ko: 이 문제에서는 0이 구멍이고 1이 널빤지입니다. 0인 칸의 수를 세세요.
from collections import deque

n = int(input())
attic = [input() for _ in range(n)]
boards = {(0, 0): 0}
todo = deque(boards)
while todo:
    row, col = todo.popleft()
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < n and 0 <= c < n and (r, c) not in boards:
            hole = attic[r][c] == "1"
            boards[r, c] = boards[row, col] + hole
            todo.insert(len(todo) if hole else 0, (r, c))
print(boards[n - 1, n - 1])
