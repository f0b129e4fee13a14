# Makes each round's moves on a copy of the whole grid, and then copies that back.
# hint en: A round changes only the edge of its rectangle. Move those numbers in place, and do not copy the grid.
# hint ko: 한 라운드에 바뀌는 것은 직사각형의 테두리뿐입니다. 격자를 복사하지 말고 테두리의 수만 제자리에서 옮기세요.
from copy import deepcopy


def solution(rows, columns, queries):
    seats = [[(r - 1) * columns + c for c in range(columns + 1)] for r in range(rows + 1)]
    least = []
    for r1, c1, r2, c2 in queries:
        after = deepcopy(seats)
        edge = [(r1, c) for c in range(c1, c2)] + [(r, c2) for r in range(r1, r2)]
        edge += [(r2, c) for c in range(c2, c1, -1)] + [(r, c1) for r in range(r2, r1, -1)]
        for (r, c), (nr, nc) in zip(edge, edge[1:] + edge[:1]):
            after[nr][nc] = seats[r][c]
        least.append(min(seats[r][c] for r, c in edge))
        seats = deepcopy(after)
    return least
