# Replaces each total before it computes the next one.
# hint en: All four totals of a season come from those of the season before. Compute them in a new list.
# hint ko: 한 철의 네 값은 모두 이전 철의 값으로 구해야 합니다. 새 배열에 계산하세요.
def solution(land):
    best = land[0]
    for season in land[1:]:
        for crop in range(4):
            best[crop] = season[crop] + max(best[:crop] + best[crop + 1:])
    return max(best)
