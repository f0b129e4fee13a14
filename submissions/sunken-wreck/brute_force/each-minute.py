# Adds every cell of water beside a reached cell, once for each minute.
def read_wreck(decks, rows):
    wreck = {}
    for d in range(decks):
        wreck |= {(d, r, c): cell for r in range(rows) for c, cell in enumerate(input()) if cell != "#"}
        input()
    return wreck


def escape(wreck):
    reached, before, minutes = {at for at in wreck if wreck[at] == "S"}, None, 0
    while reached != before:
        if any(wreck[at] == "E" for at in reached):
            return f"Escaped in {minutes} minute(s)."
        before, minutes = reached, minutes + 1
        reached = {(d, r, c) for d, r, c in wreck
                   if any(before & {(d + k, r, c), (d, r + k, c), (d, r, c + k)} for k in (-1, 0, 1))}
    return "Trapped!"


while (line := input()) != "0 0 0":
    decks, rows, _ = map(int, line.split())
    print(escape(read_wreck(decks, rows)))
