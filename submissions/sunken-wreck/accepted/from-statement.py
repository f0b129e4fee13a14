import sys
from collections import deque

STEPS = ((-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1))


def escape(wreck, decks, rows, cols):
    queue = deque((d, r, row.index("S"), 0) for d in range(decks) for r, row in enumerate(wreck[d]) if "S" in row)
    while queue:
        d, r, c, minutes = queue.popleft()
        for dd, dr, dc in STEPS:
            nd, nr, nc = d + dd, r + dr, c + dc
            if not (0 <= nd < decks and 0 <= nr < rows and 0 <= nc < cols):
                continue
            if wreck[nd][nr][nc] == "E":
                return f"Escaped in {minutes + 1} minute(s)."
            if wreck[nd][nr][nc] == ".":
                wreck[nd][nr][nc] = "#"
                queue.append((nd, nr, nc, minutes + 1))
    return "Trapped!"


def main():
    read = sys.stdin.readline
    while True:
        decks, rows, cols = map(int, read().split())
        if decks == 0:
            break
        wreck = []
        for _ in range(decks):
            wreck.append([list(read().strip()) for _ in range(rows)])
            read()
        print(escape(wreck, decks, rows, cols))


main()
