# Plants the best allowed crop in each season.
def solution(land):
    total, last = 0, None
    for season in land:
        last = max((crop for crop in range(4) if crop != last), key=season.__getitem__)
        total += season[last]
    return total
