# Turns each sprinkler to where it waters the most new cells.
# hint en: The best position of a sprinkler depends on the later ones too. Try every combination of positions.
# hint ko: 한 스프링클러의 최선의 방향은 뒤에 놓을 스프링클러에 따라서도 달라집니다. 방향의 모든 조합을 확인하세요.
MODELS = {1: "U R D L", 2: "UD LR", 3: "UR RD DL LU", 4: "URD RDL DLU LUR", 5: "URDL"}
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
            outcomes = {min((dry - cells for dry in outcomes for cells in choices), key=len)}
print(min(map(len, outcomes)))
