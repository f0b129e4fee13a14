# Leaves out the last covered cell of each row.
# hint en: The covered cells of a row reach equally far to both sides of the middle column, and both ends are included.
# hint ko: 각 행에서 덮이는 칸은 가운데 열을 중심으로 좌우 대칭이고 양 끝 칸도 포함됩니다.
for pond in range(1, int(input()) + 1):
    n = int(input())
    rows = [list(map(int, input())) for _ in range(n)]
    middle = n // 2
    fish = 0
    for r in range(n):
        reach = middle - abs(r - middle)
        fish += sum(rows[r][middle - reach:middle + reach])
    print(f"#{pond} {fish}")
