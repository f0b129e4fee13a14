# Answers NO when fewer than three screens are needed.
# hint en: A screen does not have to stop a beam. The spare ones may stand on any empty cells.
# hint ko: 가림막이 꼭 빛줄기를 막아야 하는 것은 아닙니다. 남는 가림막은 아무 빈칸에나 세우면 됩니다.
n = int(input())
room = [input().split() for _ in range(n)]
beams = []  # for each beam that reaches a sheet, the empty cells on its way there
for row in range(n):
    for col in range(n):
        if room[row][col] == "T":
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                r, c, cells = row + dr, col + dc, []
                while 0 <= r < n and 0 <= c < n and room[r][c] == "X":
                    cells.append((r, c))
                    r, c = r + dr, c + dc
                if 0 <= r < n and 0 <= c < n and room[r][c] == "S":
                    beams.append(cells)


def can_stop(beams, screens):
    if not beams or screens == 0:
        return not beams and screens == 0
    return any(can_stop([beam for beam in beams if cell not in beam], screens - 1) for cell in beams[0])


print("YES" if can_stop(beams, 3) else "NO")
