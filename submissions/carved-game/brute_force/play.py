# Plays every game that uses only the marks of the given board.
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def solution(board):
    wanted = "".join(board)

    def reaches(cells, mark, other):
        if cells == wanted:
            return True
        if any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES):
            return False
        moves = [i for i in range(9) if cells[i] == "." and wanted[i] == mark]
        return any(reaches(cells[:i] + mark + cells[i + 1:], other, mark) for i in moves)

    return int(reaches("." * 9, "O", "X"))
