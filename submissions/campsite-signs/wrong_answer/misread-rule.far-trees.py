# Gives a tree its 0 only when the search comes next to it.
# hint en: Every tree gets 0, even one that the search never comes next to. Only grass can get -1.
# hint ko: 탐색이 닿지 않은 나무도 0입니다. -1은 잔디밭에만 출력하세요.
from collections import deque

n, m = map(int, input().split())
site = [input().split() for _ in range(n)]
steps = [[0 if cell == "2" else -1 for cell in line] for line in site]
todo = deque((r, line.index("2")) for r, line in enumerate(site) if "2" in line)
while todo:
    row, col = todo.popleft()
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < n and 0 <= c < m and steps[r][c] == -1:
            if site[r][c] == "0":
                steps[r][c] = 0
                continue
            steps[r][c] = steps[row][col] + 1
            todo.append((r, c))
for line in steps:
    print(" ".join(map(str, line)))
