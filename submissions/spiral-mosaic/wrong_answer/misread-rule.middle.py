# Fills whole rings only.
# hint en: If n is odd, one cell is left in the middle after the last ring. It gets the last tile.
# hint ko: n이 홀수이면 마지막 테두리 안에 한 칸이 남습니다. 그 칸에 마지막 타일을 깔아야 합니다.
def solution(n):
    tiles = [[0] * n for _ in range(n)]
    laid = 0
    for ring in range(n // 2):
        r = c = ring
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            for _ in range(n - 1 - 2 * ring):
                laid += 1
                tiles[r][c] = laid
                r, c = r + dr, c + dc
    return tiles
