# Keeps every place where the child can be after each second, with and without the boots.
n, m, limit = map(int, input().split())
yard = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
states = {((0, 0), False)}
for second in range(1, limit + 1):
    states = {(at, boots or yard[at] == "2") for (r, c), boots in states
              for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if at in yard and (boots or yard[at] != "1")}
    if any(at == (n - 1, m - 1) for at, _ in states):
        print(second)
        break
else:
    print("Fail")
