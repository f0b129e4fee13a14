# Fills a table from the rooms above and to the left.
# hint en: A route may go up or left, so a table that is filled row by row misses it. Compute the rooms in order of pressure, or recurse and store the results.
# hint ko: 위나 왼쪽으로 가는 경로도 있어서, 표를 한 행씩 채우면 그 경로를 놓칩니다. 기압 순으로 계산하거나 메모이제이션을 쓰세요.
m, n = map(int, input().split())
pressure = [list(map(int, input().split())) for _ in range(m)]
routes = [[0] * n for _ in range(m)]
routes[0][0] = 1
for r in range(m):
    for c in range(n):
        if r > 0 and pressure[r - 1][c] > pressure[r][c]:
            routes[r][c] += routes[r - 1][c]
        if c > 0 and pressure[r][c - 1] > pressure[r][c]:
            routes[r][c] += routes[r][c - 1]
print(routes[-1][-1])
