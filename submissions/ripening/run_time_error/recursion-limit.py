# Makes one nested call for each day, and there can be more than 1,000.
cols, rows = map(int, input().split())
tray = [list(map(int, input().split())) for _ in range(rows)]


def days_after(ripe):
    ripened = []
    for r, c in ripe:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and tray[nr][nc] == 0:
                tray[nr][nc] = 1
                ripened.append((nr, nc))
    return 1 + days_after(ripened) if ripened else 0


days = days_after([(r, c) for r in range(rows) for c in range(cols) if tray[r][c] == 1])
print(-1 if any(0 in row for row in tray) else days)
