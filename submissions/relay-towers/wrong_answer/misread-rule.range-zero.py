# Lets a tower with range 0 send to itself.
# hint en: A tower with range 0 sends nothing. Skip it, or it adds its count to itself.
# hint ko: 송신 거리가 0인 탑은 메시지를 보내지 않습니다. 건너뛰지 않으면 자기 값을 자신에게 더하게 됩니다.
n = int(input())
routes = [[0] * (n + 9) for _ in range(n + 9)]
routes[0][0] = 1
for r in range(n):
    for c, distance in enumerate(map(int, input().split())):
        routes[r + distance][c] += routes[r][c]
        routes[r][c + distance] += routes[r][c]
print(routes[n - 1][n - 1])
