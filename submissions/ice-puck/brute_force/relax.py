# Lowers each cell's number of hits to the target until nothing changes.
def solution(board):
    cells = {(r, c): cell for r, row in enumerate(board) for c, cell in enumerate(row) if cell != "D"}

    def stop(r, c, dr, dc):
        return stop(r + dr, c + dc, dr, dc) if (r + dr, c + dc) in cells else (r, c)

    edges = [(at, stop(*at, *step)) for at in cells for step in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    never = len(cells)
    hits = {at: 0 if cell == "G" else never for at, cell in cells.items()}
    changed = True
    while changed:
        changed = False
        for at, end in edges:
            if hits[end] + 1 < hits[at]:
                hits[at] = hits[end] + 1
                changed = True
    return next((hits[at] for at, cell in cells.items() if cell == "R" and hits[at] < never), -1)
