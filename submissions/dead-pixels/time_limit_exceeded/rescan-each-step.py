# Searches a spot again from each of its pixels.
# hint en: One spot can fill the screen. Keep the visited marks between searches, and start only at a pixel with no mark.
# hint ko: 얼룩 하나가 화면 전체를 덮을 수 있습니다. 방문 표시를 지우지 말고, 표시가 없는 화소에서만 탐색을 시작하세요.
n, m, k = map(int, input().split())
dead = {tuple(map(int, input().split())) for _ in range(k)}


def size(start):
    seen, todo = {start}, [start]
    for r, c in todo:
        for pixel in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if pixel in dead and pixel not in seen:
                seen.add(pixel)
                todo.append(pixel)
    return len(seen)


print(max(map(size, dead)))
