# Marks 11 cells along each side of a photo.
# hint en: The coordinates are corners. A photo covers the cells from x to x + 9, and from y to y + 9.
# hint ko: 좌표는 꼭짓점의 위치입니다. 사진 한 장은 x부터 x + 9까지, y부터 y + 9까지의 칸을 덮습니다.
shown = set()
for _ in range(int(input())):
    x, y = map(int, input().split())
    shown |= {(r, c) for r in range(y, y + 11) for c in range(x, x + 11)}
print(len(shown))
