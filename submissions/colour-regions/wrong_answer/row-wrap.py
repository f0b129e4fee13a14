# Checks the flat index but not the column, so the end of a row touches the start of the next.
def count_regions(quilt):
    seen = [False] * (n * n)
    regions = 0
    for start in range(n * n):
        if not seen[start]:
            regions += 1
            seen[start] = True
            todo = [start]
            while todo:
                at = todo.pop()
                for to in (at - n, at + n, at - 1, at + 1):
                    if 0 <= to < n * n and not seen[to] and quilt[to] == quilt[at]:
                        seen[to] = True
                        todo.append(to)
    return regions


n = int(input())
day = "".join(input() for _ in range(n))
print(count_regions(day), count_regions(day.replace("G", "R")))
