# Counts only the pieces with exactly four swans.
# hint en: A piece may have more than four swans.
# hint ko: 백조 우표는 4장보다 많아도 됩니다.
sheet = "".join(input() for _ in range(5))
neighbours = [[b for b in range(25) if abs(a // 5 - b // 5) + abs(a % 5 - b % 5) == 1] for a in range(25)]
pieces = {frozenset([stamp]) for stamp in range(25)}
for _ in range(6):
    pieces = {piece | {b} for piece in pieces for a in piece for b in neighbours[a] if b not in piece}
print(sum(sum(sheet[stamp] == "S" for stamp in piece) == 4 for piece in pieces))
