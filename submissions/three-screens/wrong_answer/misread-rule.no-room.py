# Ignores a sheet that is next to a torch.
# hint en: A screen needs an empty cell, so a sheet next to a torch is always spoiled.
# hint ko: 가림막은 빈칸에만 세울 수 있으므로 전등 바로 옆의 인화지에는 항상 빛이 닿습니다.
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
                if cells and 0 <= r < n and 0 <= c < n and room[r][c] == "S":
                    beams.append(cells)


def can_stop(beams, screens):
    if not beams or screens == 0:
        return not beams
    return any(can_stop([beam for beam in beams if cell not in beam], screens - 1) for cell in beams[0])


print("YES" if can_stop(beams, 3) else "NO")
