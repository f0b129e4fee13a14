# Leaves the number in the top left corner out of the minimum.
# hint en: The number that you put aside before the rotation moves too. Include it in the minimum.
# hint ko: 돌리기 전에 따로 빼 둔 번호도 움직입니다. 최솟값을 구할 때 포함하세요.
def solution(rows, columns, queries):
    seats = [[r * columns + c + 1 for c in range(columns)] for r in range(rows)]
    winners = []
    for query in queries:
        r1, c1, r2, c2 = (value - 1 for value in query)
        edge = ([(r1, c) for c in range(c1, c2)] + [(r, c2) for r in range(r1, r2)]
                + [(r2, c) for c in range(c2, c1, -1)] + [(r, c1) for r in range(r2, r1, -1)])
        numbers = [seats[r][c] for r, c in edge]
        for (r, c), number in zip(edge, numbers[-1:] + numbers):
            seats[r][c] = number
        winners.append(min(numbers[1:]))
    return winners
