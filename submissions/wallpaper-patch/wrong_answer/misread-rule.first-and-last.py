# Takes the corners from the first and the last stain.
# hint en: The leftmost and rightmost stains may be in any row. Find the least and greatest column over all stains.
# hint ko: 가장 왼쪽과 가장 오른쪽의 얼룩은 어느 행에나 있을 수 있습니다. 모든 얼룩에서 열의 최솟값과 최댓값을 구하세요.
def solution(wallpaper):
    stains = [(r, c) for r, row in enumerate(wallpaper) for c, cell in enumerate(row) if cell == "#"]
    rows, cols = zip(*stains)
    return [min(rows), cols[0], max(rows) + 1, cols[-1] + 1]
