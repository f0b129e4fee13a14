# Compares every desk with every router.
n, m = map(int, input().split())
room = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
desks = [at for at in room if room[at] == "0"]
routers = [at for at in room if room[at] == "1"]
print(max(min(max(abs(r - i), abs(c - j)) for i, j in routers) for r, c in desks))
