# Leaves out every total that equals the crop's own.
# hint en: Only the same column is ruled out. Another column may have an equal total, and can still be used.
# hint ko: 고를 수 없는 것은 같은 열뿐입니다. 값이 같더라도 다른 열이면 고를 수 있습니다.
def solution(land):
    best = land[0]
    for season in land[1:]:
        best = [profit + max((total for total in best if total != own), default=own) for profit, own in zip(season, best)]
    return max(best)
