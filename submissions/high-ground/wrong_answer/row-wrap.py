# Checks the flat index but not the column, so the end of a row touches the start of the next.
def count_islands(level):
    shows = [cell > level for cell in height]
    islands = 0
    for start in range(n * n):
        if shows[start]:
            islands += 1
            shows[start] = False
            todo = [start]
            while todo:
                at = todo.pop()
                for to in (at - n, at + n, at - 1, at + 1):
                    if 0 <= to < n * n and shows[to]:
                        shows[to] = False
                        todo.append(to)
    return islands


n = int(input())
height = [int(cell) for _ in range(n) for cell in input().split()]
print(max(count_islands(level) for level in range(101)))
