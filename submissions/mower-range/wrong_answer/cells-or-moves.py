# Counts the cells of the trip.
def search(start):
    moves = {start: 1}
    order = [start]
    for row, col in order:
        for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if cell in lawn and cell not in moves:
                moves[cell] = moves[row, col] + 1
                order.append(cell)
    return order, moves[order[-1]]


n, m = map(int, input().split())
lawn = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "L"}
print(max(search(start)[1] for start in lawn))
