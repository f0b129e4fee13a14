# Takes the first rival that a search in the order up, left, right, down reaches.
# hint en: The order of the directions does not decide ties correctly. Collect all rivals at the least distance, and compare their rows and then their columns.
# hint ko: 탐색하는 방향의 순서만으로는 우선순위가 지켜지지 않습니다. 거리가 가장 짧은 상대를 모두 모아 행, 열 순서로 비교하세요.
n = int(input())
field = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
at = max(field, key=field.get)
field[at] = 0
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
    at = rivals[0]
    seconds += distance[at]
    field[at] = 0
    wins += 1
    if wins == level:
        level, wins = level + 1, 0
print(seconds)
