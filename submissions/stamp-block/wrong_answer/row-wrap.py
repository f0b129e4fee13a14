# Takes the last stamp of a row as a neighbour of the first stamp of the next row.
sheet = "".join(input() for _ in range(5))
neighbours = [[b for b in range(25) if abs(a - b) in (1, 5)] for a in range(25)]
pieces = {frozenset([stamp]) for stamp in range(25)}
for _ in range(6):
    pieces = {piece | {b} for piece in pieces for a in piece for b in neighbours[a] if b not in piece}
print(sum(sum(sheet[stamp] == "S" for stamp in piece) >= 4 for piece in pieces))
