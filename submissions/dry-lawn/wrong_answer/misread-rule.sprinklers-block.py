# Stops a jet at another sprinkler.
# hint en: Only a hedge or the edge of the garden stops a jet. It passes over other sprinklers.
# hint ko: 물줄기는 울타리와 정원의 끝에서만 멈춥니다. 다른 스프링클러는 그대로 지나갑니다.
MODELS = {1: "U R D L", 2: "UD LR", 3: "UR RD DL LU", 4: "URD RDL DLU LUR", 5: "URDL"}
STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def watered(row, col, jets):
    cells = set()
    for jet in jets:
        dr, dc = STEPS[jet]
        r, c = row + dr, col + dc
        while 0 <= r < n and 0 <= c < m and garden[r][c] == 0:
            cells.add((r, c))
            r, c = r + dr, c + dc
    return cells


n, m = map(int, input().split())
garden = [list(map(int, input().split())) for _ in range(n)]
outcomes = {frozenset((r, c) for r in range(n) for c in range(m) if garden[r][c] == 0)}
for row in range(n):
    for col in range(m):
        if garden[row][col] in MODELS:
            choices = [watered(row, col, jets) for jets in MODELS[garden[row][col]].split()]
            outcomes = {dry - cells for dry in outcomes for cells in choices}
print(min(map(len, outcomes)))
