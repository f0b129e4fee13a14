# Keeps each column as a string from the bottom up, and asks of each crate whether a square holds it.
def solution(m, n, board):
    columns = ["".join(column)[::-1] for column in zip(*board)]

    def leaves(c, h):
        return any(columns[left][low:low + 2] + columns[left + 1][low:low + 2] == columns[c][h] * 4
                   for left in (c - 1, c) for low in (h - 1, h) if 0 <= left < n - 1 and low >= 0)

    while True:
        after = ["".join(crate for h, crate in enumerate(columns[c]) if not leaves(c, h)) for c in range(n)]
        if after == columns:
            return m * n - sum(map(len, columns))
        columns = after
