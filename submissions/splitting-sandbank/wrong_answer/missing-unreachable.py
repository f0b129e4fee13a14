# Prints the day on which the last sand disappears, instead of 0.
# hint en: If all the sand disappears without ever splitting, print 0.
# hint ko: 모래가 한 번도 갈라지지 않고 모두 사라지면 0을 출력하세요.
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
    before = height[:]
    for at in sand:
        height[at] = max(0, height[at] - (before[at - m], before[at + m], before[at - 1], before[at + 1]).count(0))
    sand = [at for at in sand if height[at]]
    days += 1
print(days)
