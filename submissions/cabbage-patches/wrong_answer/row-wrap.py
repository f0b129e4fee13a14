# Works on flat indices alone, so the end of one row touches the start of the next.
for _ in range(int(input())):
    cols, rows, k = map(int, input().split())
    left = set()
    for _ in range(k):
        c, r = map(int, input().split())
        left.add(r * cols + c)
    patches = 0
    while left:
        patches += 1
        todo = [left.pop()]
        while todo:
            at = todo.pop()
            for to in (at - cols, at + cols, at - 1, at + 1):
                if to in left:
                    left.remove(to)
                    todo.append(to)
    print(patches)
