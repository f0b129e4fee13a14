# Walks on past copper that is too near.
# hint en: A wire covers only bare cells. Stop at the first copper cell, even if it is too near for a wire.
# hint ko: 점퍼선은 빈칸 위로만 지나갑니다. 너무 가까워서 이을 수 없더라도 처음 만난 구리에서 멈추세요.
n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
pad = {}


def fill(r, c, first):
    if 0 <= r < n and 0 <= c < m and board[r][c] == "1" and (r, c) not in pad:
        pad[r, c] = first
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            fill(r + dr, c + dc, first)


for r in range(n):
    for c in range(m):
        fill(r, c, (r, c))
wires = []
for r, c in pad:
    for dr, dc in ((0, 1), (1, 0)):
        for length in range(9):
            end = (r + dr * (length + 1), c + dc * (length + 1))
            if end in pad:
                if length >= 2:
                    wires.append((length, pad[r, c], pad[end]))
                    break
group = {first: first for first in pad.values()}
total = 0
for length, a, b in sorted(wires):
    if group[a] != group[b]:
        group = {first: group[a] if old == group[b] else old for first, old in group.items()}
        total += length
print(total if len(set(group.values())) == 1 else -1)
