# Tries every plan.
def solution(land, last=None):
    if not land:
        return 0
    return max(land[0][crop] + solution(land[1:], crop) for crop in range(4) if crop != last)
