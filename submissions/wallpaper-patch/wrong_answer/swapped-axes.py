# Returns each column before its row.
# hint en: The order is top, left, bottom, right, so each row comes before its column.
# hint ko: 순서는 위, 왼쪽, 아래, 오른쪽입니다. 행이 열보다 먼저 옵니다.
def solution(wallpaper):
    stains = [(r, c) for r, row in enumerate(wallpaper) for c, cell in enumerate(row) if cell == "#"]
    cols, rows = zip(*stains)
    return [min(rows), min(cols), max(rows) + 1, max(cols) + 1]
