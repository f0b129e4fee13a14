# Checks only the flat index, so the end of a row touches the start of the next.
rows, cols, sr, sc = map(int, input().split())
board = "".join(input() for _ in range(rows))
steps = {dr * cols + dc for dr in (-1, 0, 1) for dc in (-1, 0, 1)}
shown = ["#"] * len(board)
todo = [sr * cols + sc]
while todo:
    at = todo.pop()
    if shown[at] != "#":
        continue
    around = [at + step for step in steps if 0 <= at + step < len(board)]
    shown[at] = str(sum(board[to] == "*" for to in around))
    if shown[at] == "0":
        todo += around
for r in range(rows):
    print("".join(shown[r * cols:(r + 1) * cols]))
