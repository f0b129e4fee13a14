# Lets a cell that has just become water wear down its neighbours on the same day.
n, m = map(int, input().split())
height = [int(cell) for _ in range(n) for cell in input().split()]
sand = [at for at in range(n * m) if height[at]]
steps = (-m, m, -1, 1)


def is_one_piece():
    left, todo = set(sand[1:]), sand[:1]
    for at in todo:
        for step in steps:
            if at + step in left:
                left.remove(at + step)
                todo.append(at + step)
    return not left


days = 0
while sand and is_one_piece():
    before = height
    for at in sand:
        height[at] = max(0, height[at] - (before[at - m], before[at + m], before[at - 1], before[at + 1]).count(0))
    sand = [at for at in sand if height[at]]
    days += 1
print(days if sand else 0)
