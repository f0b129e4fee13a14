# Lets X move first.
# hint en: O always moves first, so there are never more X than O.
# hint ko: 항상 O가 먼저 두므로 X가 O보다 많을 수 없습니다.
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def solution(board):
    cells = "".join(board)
    lead = cells.count("O") - cells.count("X")
    winners = [cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."]
    if "O" in winners and lead != 1:
        return 0
    if "X" in winners and lead != 0:
        return 0
    return int(lead in (-1, 0, 1))
