# Prints the top star of a rising diagonal.
# hint en: Print the leftmost star. On a diagonal that rises to the right, that is the lowest one.
# hint ko: 가장 왼쪽 별을 출력해야 합니다. 오른쪽 위로 올라가는 대각선에서는 가장 아래에 있는 별입니다.
def star(r, c):
    return sky[r][c] if 0 <= r < 19 and 0 <= c < 19 else 0


def find_belt():
    for r in range(19):
        for c in range(19):
            colour = sky[r][c]
            for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)):
                if colour and all(star(r + k * dr, c + k * dc) == colour for k in range(5)):
                    if all(star(r + k * dr, c + k * dc) != colour for k in (-1, 5)):
                        return f"{colour}\n{r + 1} {c + 1}"
    return 0


sky = [list(map(int, input().split())) for _ in range(19)]
print(find_belt())
