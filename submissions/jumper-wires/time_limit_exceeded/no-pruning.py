# Tries every set of wires, and only then checks whether it connects the pads.
# hint en: There can be 30 or more possible wires. Take them from the shortest, and skip each one whose pads are already connected.
# hint ko: 놓을 수 있는 점퍼선은 30개 이상일 수 있습니다. 짧은 것부터 고르되, 이미 이어진 패드를 잇는 것은 건너뛰세요.
from itertools import combinations

n, m = map(int, input().split())
copper = [(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"]
pad = {}


def fill(r, c, first):
    if (r, c) in copper and (r, c) not in pad:
        pad[r, c] = first
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            fill(r + dr, c + dc, first)


def connects(chosen):
    group = {first: first for first in pad.values()}
    for _, a, b in chosen:
        group = {first: group[a] if old == group[b] else old for first, old in group.items()}
    return len(set(group.values())) == 1


for r, c in copper:
    fill(r, c, (r, c))
wires = []
for r, c in copper:
    for dr, dc in ((0, 1), (1, 0)):
        ahead = [(r + dr * step, c + dc * step) for step in range(1, 10)]
        length = next((bare for bare, at in enumerate(ahead) if at in pad), 0)
        if length >= 2:
            wires.append((length, pad[r, c], pad[ahead[length]]))
sets = (chosen for count in range(len(wires) + 1) for chosen in combinations(wires, count))
print(min((sum(wire[0] for wire in chosen) for chosen in sets if connects(chosen)), default=-1))
