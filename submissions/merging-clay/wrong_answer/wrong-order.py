# Pairs the lumps from the left or the top, whichever way they slide.
# hint en: Equal lumps merge from the side that they slide towards. Shaken right, 4 4 4 becomes 0 4 8.
# hint ko: 무게가 같은 덩이는 미끄러져 가는 쪽부터 합쳐집니다. 4 4 4를 오른쪽으로 흔들면 0 4 8이 됩니다.
def to_left(row):
    lumps, merged = [], True
    for weight in filter(None, row):
        merged = not merged and lumps[-1] == weight
        lumps.append(lumps.pop() * 2 if merged else weight)
    return lumps + [0] * (n - len(lumps))


def to_right(row):
    return sorted(to_left(row), key=bool)


def heaviest(tray, shakes):
    if shakes == 0:
        return max(map(max, tray))
    return max(heaviest([shake(line) for line in lines], shakes - 1)
               for lines in (tray, list(zip(*tray))) for shake in (to_left, to_right))


n = int(input())
print(heaviest([list(map(int, input().split())) for _ in range(n)], 5))
