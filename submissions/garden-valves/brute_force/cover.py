# Grows the wet area of each valve alone, until M of the areas cover all beds.
from itertools import combinations

n, m = map(int, input().split())
garden = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split()) if cell != "1"}
beds = {at for at in garden if garden[at] == "0"}
areas = [{at} for at in garden if garden[at] == "2"]
for minute in range(n * n):
    if any(not beds.difference(*chosen) for chosen in combinations(areas, m)):
        print(minute)
        break
    areas = [{to for r, c in area for to in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if to in garden}
             for area in areas]
else:
    print(-1)
