# Lets any sprinkler be the next one to turn, so it tries each setting once for every order of the sprinklers.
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


def fewest_dry(dry, left):
    return min((fewest_dry(dry - cells, left - {at}) for at in left for cells in choices[at]), default=len(dry))


n, m = map(int, input().split())
garden = [list(map(int, input().split())) for _ in range(n)]
places = [(r, c) for r in range(n) for c in range(m)]
choices = {(r, c): [watered(r, c, jets) for jets in MODELS[garden[r][c]].split()] for r, c in places if garden[r][c] in MODELS}
print(fewest_dry({(r, c) for r, c in places if garden[r][c] == 0}, set(choices)))
