def solution(rows, columns, queries):
    seats = [[(r - 1) * columns + c for c in range(columns + 1)] for r in range(rows + 1)]
    winners = []
    for r1, c1, r2, c2 in queries:
        edge = [(r1, c) for c in range(c1, c2)]
        edge += [(r, c2) for r in range(r1, r2)]
        edge += [(r2, c) for c in range(c2, c1, -1)]
        edge += [(r, c1) for r in range(r2, r1, -1)]
        children = [seats[r][c] for r, c in edge]
        for i, (r, c) in enumerate(edge):
            seats[r][c] = children[i - 1]
        winners.append(min(children))
    return winners
