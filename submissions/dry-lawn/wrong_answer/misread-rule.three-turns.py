# Leaves out one position of model 3.
# hint en: Model 3 has four positions. The last one points left and up.
# hint ko: 3번 스프링클러를 놓는 방법은 네 가지입니다. 왼쪽과 위를 향하는 경우도 확인하세요.
MODELS = {1: "U R D L", 2: "UD LR", 3: "UR RD DL", 4: "URD RDL DLU LUR", 5: "URDL"}
STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def watered(row, col, jets):
    cells = set()
    for jet in jets:
        dr, dc = STEPS[jet]
        r, c = row + dr, col + dc
        while 0 <= r < n and 0 <= c < m and garden[r][c] != 6:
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
