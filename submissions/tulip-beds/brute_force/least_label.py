# Gives each cell the least label among its neighbours until nothing changes.
def solution(maps):
    label = {(r, c): (r, c) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    before = None
    while label != before:
        before = dict(label)
        for r, c in before:
            label[r, c] = min(label.get(at, label[r, c]) for at in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
    return sorted(sum(int(maps[r][c]) for r, c in label if label[r, c] == bed) for bed in set(label.values())) or [-1]
