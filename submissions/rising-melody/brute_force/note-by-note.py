# Keeps the keys on which a melody of each length can end.
pitch = {(r, c): int(key) for r in range(int(input())) for c, key in enumerate(input().split())}
ends = set(pitch)
notes = 0
while ends:
    notes += 1
    ends = {to for r, c in ends for to in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if pitch.get(to, 0) > pitch[r, c]}
print(notes)
