# Looks for a sixth star only after the line, not before it.
# hint en: The last five stars of a longer line are not a belt. Check the cell before the first star too.
# hint ko: 더 긴 줄의 마지막 다섯 개는 띠가 아닙니다. 첫 별의 바로 앞 칸도 확인하세요.
def star(r, c):
    return sky[r][c] if 0 <= r < 19 and 0 <= c < 19 else 0


def find_belt():
    for r in range(19):
        for c in range(19):
            colour = sky[r][c]
            for dr, dc in ((0, 1), (1, 0), (1, 1), (-1, 1)):
                if colour and all(star(r + k * dr, c + k * dc) == colour for k in range(5)):
                    if all(star(r + k * dr, c + k * dc) != colour for k in (5,)):
                        return f"{colour}\n{r + 1} {c + 1}"
    return 0


sky = [list(map(int, input().split())) for _ in range(19)]
print(find_belt())
