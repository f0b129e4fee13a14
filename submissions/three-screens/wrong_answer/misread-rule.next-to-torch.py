# Puts each screen next to a torch.
# hint en: A screen may stand on any empty cell. Where two beams cross, one screen stops both.
# hint ko: 가림막은 어느 빈칸에나 세울 수 있습니다. 두 빛줄기가 교차하는 칸에 세우면 하나로 둘을 막습니다.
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
        return not beams
    return any(can_stop([beam for beam in beams if cell not in beam], screens - 1) for cell in beams[0][:1])


print("YES" if can_stop(beams, 3) else "NO")
