# Model-written. Bug: the visited set is made once and never cleared between cloud levels.
n = int(input())
height = [list(map(int, input().split())) for _ in range(n)]
seen = set()


def explore(start, level):
    stack = [start]
    seen.add(start)
    while stack:
        r, c = stack.pop()
        for cell in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
            y, x = cell
            if 0 <= y < n and 0 <= x < n and height[y][x] > level and cell not in seen:
                seen.add(cell)
                stack.append(cell)


most = 0
for level in range(max(map(max, height))):
    islands = 0
    for r in range(n):
        for c in range(n):
            if height[r][c] > level and (r, c) not in seen:
                explore((r, c), level)
                islands += 1
    most = max(most, islands)
print(most)
