# Starts with a set for each tile, and joins the sets of equal neighbours.
cols, rows = map(int, input().split())
board = {(r, c): tile for r in range(rows) for c, tile in enumerate(input())}
group = {at: frozenset([at]) for at in board}
for r, c in board:
    for other in ((r + 1, c), (r, c + 1)):
        if board.get(other) == board[r, c]:
            both = group[r, c] | group[other]
            group.update(dict.fromkeys(both, both))
print(*(sum(len(each) ** 2 for each in {group[at] for at in board if board[at] == colour}) for colour in "WB"))
