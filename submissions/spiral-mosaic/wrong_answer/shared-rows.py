# Uses one list for all rows.
def solution(n):
    tiles = [[0] * n] * n
    laid = 0
    for ring in range(n // 2):
        r = c = ring
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            for _ in range(n - 1 - 2 * ring):
                laid += 1
                tiles[r][c] = laid
                r, c = r + dr, c + dc
    if n % 2 == 1:
        tiles[n // 2][n // 2] = n * n
    return tiles
