# Shakes only four times.
def to_left(row):
    lumps, merged = [], True
    for weight in filter(None, row):
        merged = not merged and lumps[-1] == weight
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
print(heaviest([list(map(int, input().split())) for _ in range(n)], 4))
