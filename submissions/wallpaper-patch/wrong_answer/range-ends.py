# Returns the last row and column, not the lines after them.
# hint en: The bottom and right sides lie after the last stained row and column, so add 1 to both.
# hint ko: 아래쪽 변과 오른쪽 변은 얼룩이 있는 마지막 행과 열을 지난 곳에 있습니다. 둘 다 1을 더하세요.
def solution(wallpaper):
    stains = [(r, c) for r, row in enumerate(wallpaper) for c, cell in enumerate(row) if cell == "#"]
    rows, cols = zip(*stains)
    return [min(rows), min(cols), max(rows), max(cols)]
