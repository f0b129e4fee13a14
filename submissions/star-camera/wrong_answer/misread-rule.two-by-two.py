# Always adds up four cells.
# hint en: The photo has M rows and M columns, and M is not always 2.
# hint ko: 사진은 M행 M열이고, M이 항상 2인 것은 아닙니다.
for k in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    chart = [list(map(int, input().split())) for _ in range(n)]
    best = 0
    for r in range(n - m + 1):
        for c in range(n - m + 1):
            best = max(best, chart[r][c] + chart[r][c + 1] + chart[r + 1][c] + chart[r + 1][c + 1])
    print(f"#{k} {best}")
