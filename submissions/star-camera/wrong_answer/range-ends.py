# Never tries the last row or column.
# hint en: Counting from 0, the top row and the left column of the photo go up to N - M, inclusive.
# hint ko: 0부터 세면 사진의 맨 위 행과 맨 왼쪽 열의 번호는 N - M까지 될 수 있습니다.
for k in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    chart = [list(map(int, input().split())) for _ in range(n)]
    best = 0
    for r in range(n - m):
        for c in range(n - m):
            best = max(best, sum(sum(row[c:c + m]) for row in chart[r:r + m]))
    print(f"#{k} {best}")
