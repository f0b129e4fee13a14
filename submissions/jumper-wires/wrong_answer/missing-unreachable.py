# Checks only that every pad has a wire.
# hint en: Every pad may have a wire while the pads still form two groups. Check that you took one wire fewer than there are pads.
# hint ko: 모든 패드에 점퍼선이 닿아도 패드가 두 무리로 나뉠 수 있습니다. 고른 점퍼선이 패드의 수보다 하나 적은지 확인하세요.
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
print(total if all(list(group.values()).count(each) > 1 for each in group.values()) else -1)
