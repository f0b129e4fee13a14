# Always fills the plot that has the fewest possible varieties, on a copy of the field.
PEERS = [[b for b in range(81) if a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)]
         for a in range(81)]
stack = [[cell for _ in range(9) for cell in input().split()]]
while "0" in stack[-1]:
    field = stack.pop()
    options = {a: set("123456789") - {field[b] for b in PEERS[a]} for a in range(81) if field[a] == "0"}
    plot = min(options, key=lambda a: len(options[a]))
    stack += [field[:plot] + [variety] + field[plot + 1:] for variety in sorted(options[plot])]
for row in range(9):
    print(*stack[-1][9 * row:9 * row + 9])
