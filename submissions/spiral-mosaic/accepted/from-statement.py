def solution(n):
    floor = [[0] * n for _ in range(n)]
    r, c, dr, dc = 0, 0, 0, 1
    for tile in range(1, n * n + 1):
        floor[r][c] = tile
        if not (0 <= r + dr < n and 0 <= c + dc < n) or floor[r + dr][c + dc]:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    return floor
