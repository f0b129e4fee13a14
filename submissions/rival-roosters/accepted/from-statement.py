def peaceful(coop):
    for r in range(5):
        for c in range(5):
            around = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            roosters = sum(0 <= nr < 5 and 0 <= nc < 5 and coop[nr][nc] == "P" for nr, nc in around)
            if coop[r][c] == "P" and roosters >= 1:
                return False
            if coop[r][c] == "O" and roosters >= 2:
                return False
    return True


def solution(places):
    return [1 if peaceful(coop) else 0 for coop in places]
