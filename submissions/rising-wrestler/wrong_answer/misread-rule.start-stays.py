# Leaves the 9 in the field.
# hint en: The 9 only marks the start. That cell is empty, so replace the 9 with 0.
# hint ko: 9는 출발 위치를 나타낼 뿐입니다. 그 칸은 빈 칸이므로 0으로 바꾸세요.
n = int(input())
field = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
at = max(field, key=field.get)
level, wins, seconds = 2, 0, 0
while True:
    distance, order = {at: 0}, [at]
    for r, c in order:
        for near in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if near in field and near not in distance and field[near] <= level:
                distance[near] = distance[r, c] + 1
                order.append(near)
    rivals = [cell for cell in order if 0 < field[cell] < level]
    if not rivals:
        break
    at = min(rivals, key=lambda cell: (distance[cell], cell))
    seconds += distance[at]
    field[at] = 0
    wins += 1
    if wins == level:
        level, wins = level + 1, 0
print(seconds)
