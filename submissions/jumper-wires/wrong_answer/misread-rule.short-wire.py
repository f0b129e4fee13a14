# Allows a wire of length 1.
# hint en: A wire must cover at least 2 bare cells.
# hint ko: 점퍼선은 빈칸을 2개 이상 지나야 합니다.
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
                if length >= 1:
                    wires.append((length, pad[r, c], pad[end]))
                break
group = {first: first for first in pad.values()}
total = 0
for length, a, b in sorted(wires):
    if group[a] != group[b]:
        group = {first: group[a] if old == group[b] else old for first, old in group.items()}
        total += length
print(total if len(set(group.values())) == 1 else -1)
