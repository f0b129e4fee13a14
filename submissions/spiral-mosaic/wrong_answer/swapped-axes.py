# Goes down first, and so winds anticlockwise.
# hint en: The spiral first goes right, along the top row. The first index of the result is the row.
# hint ko: 소용돌이는 맨 위 행을 따라 오른쪽으로 먼저 갑니다. 결과의 첫 번째 인덱스가 행입니다.
def solution(n):
    tiles = [[0] * n for _ in range(n)]
    laid = 0
    for ring in range(n // 2):
        r = c = ring
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            for _ in range(n - 1 - 2 * ring):
                laid += 1
                tiles[c][r] = laid
                r, c = r + dr, c + dc
    if n % 2 == 1:
        tiles[n // 2][n // 2] = n * n
    return tiles
