# Refuses every board with two lines.
# hint en: One mark can complete two lines at once, and that game keeps to the rules.
# hint ko: 표시 하나로 두 줄을 한꺼번에 채울 수 있고, 이것은 규칙에 맞습니다.
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def solution(board):
    cells = "".join(board)
    lead = cells.count("O") - cells.count("X")
    winners = [cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."]
    if "O" in winners and lead != 1:
        return 0
    if "X" in winners and lead != 0:
        return 0
    return int(lead in (0, 1) and len(winners) < 2)
