# Measures to the farthest router.
# hint en: Each desk counts only its nearest router. Take the least distance for each desk, and then the greatest of those.
# hint ko: 책상마다 가장 가까운 공유기까지의 거리만 봅니다. 책상마다 최솟값을 구한 뒤, 그중 최댓값을 고르세요.
n, m = map(int, input().split())
room = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
desks = [at for at in room if room[at] == "0"]
routers = [at for at in room if room[at] == "1"]
print(max(max(max(abs(r - i), abs(c - j)) for i, j in routers) for r, c in desks))
