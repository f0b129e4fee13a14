# Lets O move after X has won.
# hint en: If X has a line, X moved last, so both players have made the same number of marks.
# hint ko: X가 줄을 채웠다면 X가 마지막에 둔 것이므로 두 사람의 표시 개수가 같아야 합니다.
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def solution(board):
    cells = "".join(board)
    lead = cells.count("O") - cells.count("X")
    winners = [cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."]
    if "O" in winners and lead != 1:
        return 0
    if "X" in winners and "O" in winners:
        return 0
    return int(lead in (0, 1))
