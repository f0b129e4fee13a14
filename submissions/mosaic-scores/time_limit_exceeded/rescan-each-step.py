# Searches from every tile, and gives it as many points as its group has tiles.
# hint en: One group can cover almost the whole board. Search each group once, and add the square of its size.
# hint ko: 한 묶음이 판을 거의 다 덮을 수 있습니다. 묶음마다 한 번만 탐색하고 그 크기의 제곱을 더하세요.
cols, rows = map(int, input().split())
colour = {(r, c): tile for r in range(rows) for c, tile in enumerate(input())}


def size(start):
    seen, todo = {start}, [start]
    for r, c in todo:
        for tile in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if colour.get(tile) == colour[start] and tile not in seen:
                seen.add(tile)
                todo.append(tile)
    return len(seen)


print(*(sum(size(tile) for tile in colour if colour[tile] == side) for side in "WB"))
