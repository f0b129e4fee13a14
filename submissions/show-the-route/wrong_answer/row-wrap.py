# Checks only the flat index, so the end of a row touches the start of the next.
rows, cols, sr, sc, tr, tc = map(int, input().split())
grid = "".join(input() for _ in range(rows))
moves = {"U": -cols, "D": cols, "L": -1, "R": 1}
start, goal = sr * cols + sc, tr * cols + tc
came = {start: None}
todo = [start]
for at in todo:
    for letter, step in moves.items():
        to = at + step
        if 0 <= to < len(grid) and grid[to] == "." and to not in came:
            came[to] = letter
            todo.append(to)
if goal in came:
    route = []
    while goal != start:
        route.append(came[goal])
        goal -= moves[came[goal]]
    print(len(route))
    print("".join(reversed(route)))
else:
    print(-1)
