# Paints every pixel of the clicked colour, connected or not.
# hint en: Only the pixels that are connected to the clicked one change, not every pixel of that colour.
# hint ko: 같은 색인 모든 픽셀이 아니라, 클릭한 픽셀과 이어진 픽셀만 바뀝니다.
rows, cols, sr, sc = map(int, input().split())
picture = [input() for _ in range(rows)]
for row in picture:
    print(row.replace(picture[sr][sc], "z"))
