# Moves the children anticlockwise.
# hint en: The children move clockwise: to the right along the top of the rectangle.
# hint ko: 아이들은 시계 방향으로 움직입니다. 직사각형의 윗변에서는 오른쪽으로 갑니다.
def solution(rows, columns, queries):
    seats = [[r * columns + c + 1 for c in range(columns)] for r in range(rows)]
    winners = []
    for query in queries:
        r1, c1, r2, c2 = (value - 1 for value in query)
        edge = ([(r1, c) for c in range(c1, c2)] + [(r, c2) for r in range(r1, r2)]
                + [(r2, c) for c in range(c2, c1, -1)] + [(r, c1) for r in range(r2, r1, -1)])
        numbers = [seats[r][c] for r, c in edge]
        for (r, c), number in zip(edge, numbers[1:] + numbers):
            seats[r][c] = number
        winners.append(min(numbers))
    return winners
