# Checks the flat index but not the column, so a hop over one side lands on the other.
for _ in range(int(input())):
    n = int(input())
    sr, sc = map(int, input().split())
    tr, tc = map(int, input().split())
    hops = [-1] * (n * n)
    hops[sr * n + sc] = 0
    todo = [sr * n + sc]
    for at in todo:
        for step in (-2 * n - 1, -2 * n + 1, -n - 2, -n + 2, n - 2, n + 2, 2 * n - 1, 2 * n + 1):
            if 0 <= at + step < n * n and hops[at + step] < 0:
                hops[at + step] = hops[at] + 1
                todo.append(at + step)
    print(hops[tr * n + tc])
