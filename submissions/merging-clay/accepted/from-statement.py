def slide_left(row):
    lumps = [weight for weight in row if weight]
    result = []
    i = 0
    while i < len(lumps):
        if i + 1 < len(lumps) and lumps[i] == lumps[i + 1]:
            result.append(2 * lumps[i])
            i += 2
        else:
            result.append(lumps[i])
            i += 1
    return result + [0] * (len(row) - len(result))


def heaviest(tray, shakes):
    if shakes == 0:
        return max(map(max, tray))
    best = 0
    for _ in range(4):
        best = max(best, heaviest([slide_left(row) for row in tray], shakes - 1))
        tray = list(zip(*tray[::-1]))
    return best


n = int(input())
print(heaviest([list(map(int, input().split())) for _ in range(n)], 5))
