# Counts the routes to every tower with range 0.
# hint en: Other towers may have range 0 too. Only the routes that end at the bottom right tower count.
# hint ko: 송신 거리가 0인 탑은 여러 개일 수 있습니다. 맨 오른쪽 아래 탑에서 끝나는 경로만 세어야 합니다.
n = int(input())
routes = [[0] * (n + 9) for _ in range(n + 9)]
routes[0][0] = 1
total = 0
for r in range(n):
    for c, distance in enumerate(map(int, input().split())):
        if distance == 0:
            total += routes[r][c]
        else:
            routes[r + distance][c] += routes[r][c]
            routes[r][c + distance] += routes[r][c]
print(total)
