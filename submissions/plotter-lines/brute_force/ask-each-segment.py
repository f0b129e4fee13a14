# Lists the pen's positions, and asks of each segment of the sheet whether its ends follow each other in that list.
def solution(dirs):
    dots = [(5, 5)]
    for move in dirs:
        r, c = dots[-1]
        dots.append({"U": (max(r - 1, 0), c), "D": (min(r + 1, 10), c),
                     "L": (r, max(c - 1, 0)), "R": (r, min(c + 1, 10))}[move])
    moves = list(zip(dots, dots[1:]))
    return sum(((r, c), end) in moves or (end, (r, c)) in moves
               for r in range(11) for c in range(11) for end in ((r + 1, c), (r, c + 1)))
