# Passes each room's count on in breadth-first order.
# hint en: A room's count is complete only after all its neighbours with higher pressure are done. Take the rooms from the highest pressure down.
# hint ko: 기압이 더 높은 이웃을 모두 처리해야 그 방의 경로 수가 정해집니다. 기압이 높은 방부터 처리하세요.
m, n = map(int, input().split())
pressure = [list(map(int, input().split())) for _ in range(m)]
routes = {(0, 0): 1}
todo = [(0, 0)]
for row, col in todo:
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < m and 0 <= c < n and pressure[r][c] < pressure[row][col]:
            if (r, c) not in routes:
                todo.append((r, c))
            routes[r, c] = routes.get((r, c), 0) + routes[row, col]
print(routes.get((m - 1, n - 1), 0))
