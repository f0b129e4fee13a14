# Grows the net from the centre, one step at a time, until it reaches the top row.
for pond in range(1, int(input()) + 1):
    n = int(input())
    rows = [input() for _ in range(n)]
    net = {(n // 2, n // 2)}
    while min(net)[0] > 0:
        net |= {(r + dr, c + dc) for r, c in net for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    print(f"#{pond} {sum(int(rows[r][c]) for r, c in net)}")
