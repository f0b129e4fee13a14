# Does not pass a rival of the same level.
# hint en: The newcomer cannot beat a rival of his own level, but he can pass through that cell.
# hint ko: 등급이 같은 상대는 이길 수 없지만 그 칸을 지나갈 수는 있습니다.
n = int(input())
field = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
at = max(field, key=field.get)
field[at] = 0
level, wins, seconds = 2, 0, 0
while True:
    distance, order = {at: 0}, [at]
    for r, c in order:
        for near in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if near in field and near not in distance and field[near] < level:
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
