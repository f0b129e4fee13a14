# Steps down or right, whichever chamber is cheaper.
def cheapest(n, toll):
    r = c = 0
    paid = toll[0][0]
    while (r, c) != (n - 1, n - 1):
        if c == n - 1 or (r < n - 1 and toll[r + 1][c] <= toll[r][c + 1]):
            r += 1
        else:
            c += 1
        paid += toll[r][c]
    return paid


cave = 0
while n := int(input()):
    cave += 1
    toll = [list(map(int, input().split())) for _ in range(n)]
    print(f"Problem {cave}: {cheapest(n, toll)}")
