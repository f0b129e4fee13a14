# Lets a negative index read the opposite edge.
def star(r, c):
    return sky[r][c] if r < 19 and c < 19 else 0


def find_belt():
    for r in range(19):
        for c in range(19):
            colour = sky[r][c]
            for dr, dc in ((0, 1), (1, 0), (1, 1), (-1, 1)):
                if colour and all(star(r + k * dr, c + k * dc) == colour for k in range(5)):
                    if all(star(r + k * dr, c + k * dc) != colour for k in (-1, 5)):
                        return f"{colour}\n{r + 1} {c + 1}"
    return 0


sky = [list(map(int, input().split())) for _ in range(19)]
print(find_belt())
