# Does not start the sum again for each pond.
fish = 0
for pond in range(1, int(input()) + 1):
    n = int(input())
    rows = [list(map(int, input())) for _ in range(n)]
    middle = n // 2
    for r in range(n):
        reach = middle - abs(r - middle)
        fish += sum(rows[r][middle - reach:middle + reach + 1])
    print(f"#{pond} {fish}")
