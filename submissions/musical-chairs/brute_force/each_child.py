# Keeps the chair of every child, and asks each child in turn where to go.
def solution(rows, columns, queries):
    chairs = [(r, c) for r in range(1, rows + 1) for c in range(1, columns + 1)]
    winners = []
    for r1, c1, r2, c2 in queries:
        after = [(r + (c == c2 and r < r2) - (c == c1 and r > r1), c + (r == r1 and c < c2) - (r == r2 and c > c1))
                 if r1 <= r <= r2 and c1 <= c <= c2 else (r, c) for r, c in chairs]
        winners.append(next(child + 1 for child, chair in enumerate(chairs) if chair != after[child]))
        chairs = after
    return winners
