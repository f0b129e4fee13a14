# Does not mark the first pane.
# hint en: The first pane already has a bulb. Mark it before the search begins.
# hint ko: 첫 칸에는 이미 전구가 걸려 있습니다. 탐색을 시작하기 전에 표시하세요.
def ways(r, c, bulbs):
    if (r, c) == (0, cols - 1):
        return int(bulbs == k)
    total = 0
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < rows and 0 <= nc < cols and window[nr][nc] == ".":
            window[nr][nc] = "*"
            total += ways(nr, nc, bulbs + 1)
            window[nr][nc] = "."
    return total


rows, cols, k = map(int, input().split())
window = [list(input()) for _ in range(rows)]
print(ways(rows - 1, 0, 1))
