# Adds the upper and the lower half, which both have the middle row.
# hint en: If you add the upper and lower halves separately, count the middle row only once.
# hint ko: 위쪽 절반과 아래쪽 절반을 따로 더한다면 가운데 행은 한 번만 더하세요.
for pond in range(1, int(input()) + 1):
    n = int(input())
    rows = [list(map(int, input())) for _ in range(n)]
    middle = n // 2
    fish = 0
    for r in [*range(middle + 1), *range(middle, n)]:
        reach = middle - abs(r - middle)
        fish += sum(rows[r][middle - reach:middle + reach + 1])
    print(f"#{pond} {fish}")
