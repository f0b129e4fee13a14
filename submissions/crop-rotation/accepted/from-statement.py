def solution(land):
    best = [0] * 4
    for season in land:
        best = [season[c] + max(best[:c] + best[c + 1:]) for c in range(4)]
    return max(best)
