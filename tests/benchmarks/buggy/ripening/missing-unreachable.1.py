# Model-written. Bug: never checks for persimmons left unripe, so it never prints -1.
cols, rows = map(int, input().split())
tray = []
today = []
for r in range(rows):
    tray.append([int(v) for v in input().split()])
    for c in range(cols):
        if tray[r][c] == 1:
            today.append((r, c))

days = 0
while True:
    tomorrow = []
    for r, c in today:
        if r > 0 and tray[r - 1][c] == 0:
            tray[r - 1][c] = 1
            tomorrow.append((r - 1, c))
        if r < rows - 1 and tray[r + 1][c] == 0:
            tray[r + 1][c] = 1
            tomorrow.append((r + 1, c))
        if c > 0 and tray[r][c - 1] == 0:
            tray[r][c - 1] = 1
            tomorrow.append((r, c - 1))
        if c < cols - 1 and tray[r][c + 1] == 0:
            tray[r][c + 1] = 1
            tomorrow.append((r, c + 1))
    if not tomorrow:
        break
    today = tomorrow
    days += 1
print(days)
