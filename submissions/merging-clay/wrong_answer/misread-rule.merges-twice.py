# Lets a lump that has just been made merge with the next one.
# hint en: A lump that was made in a shake cannot merge again in that shake. Shaken left, 4 4 8 becomes 8 8, not 16.
# hint ko: 방금 합쳐진 덩이는 다음에 흔들 때까지 다시 합쳐지지 않습니다. 4 4 8을 왼쪽으로 흔들면 16이 아니라 8 8이 됩니다.
def to_left(row):
    lumps, merged = [], True
    for weight in filter(None, row):
        merged = lumps and lumps[-1] == weight
        lumps.append(lumps.pop() * 2 if merged else weight)
    return lumps + [0] * (n - len(lumps))


def to_right(row):
    return to_left(row[::-1])[::-1]


def heaviest(tray, shakes):
    if shakes == 0:
        return max(map(max, tray))
    return max(heaviest([shake(line) for line in lines], shakes - 1)
               for lines in (tray, list(zip(*tray))) for shake in (to_left, to_right))


n = int(input())
print(heaviest([list(map(int, input().split())) for _ in range(n)], 5))
