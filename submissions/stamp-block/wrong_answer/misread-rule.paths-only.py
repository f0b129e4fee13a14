# Adds only a neighbour of the stamp that it added last.
# hint en: A piece may have branches, like a cross or a T. A search that walks from stamp to stamp misses those.
# hint ko: 조각은 십자나 T자처럼 갈래가 있을 수 있습니다. 한 장씩 이어 가는 탐색으로는 이런 모양이 나오지 않습니다.
sheet = "".join(input() for _ in range(5))
neighbours = [[b for b in range(25) if abs(a // 5 - b // 5) + abs(a % 5 - b % 5) == 1] for a in range(25)]
pieces = {(stamp,) for stamp in range(25)}
for _ in range(6):
    pieces = {piece + (b,) for piece in pieces for b in neighbours[piece[-1]] if b not in piece}
print(sum(sum(sheet[stamp] == "S" for stamp in piece) >= 4 for piece in set(map(frozenset, pieces))))
