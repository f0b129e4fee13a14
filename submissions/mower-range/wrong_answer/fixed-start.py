# Searches each part of the lawn from its first cell only.
# hint en: The longest trip may start on any cell of lawn. Search from each of them, with a new table of distances each time.
# hint ko: 가장 먼 두 칸은 어디에든 있을 수 있습니다. 거리 배열을 매번 초기화하면서 모든 잔디 칸에서 탐색하세요.
def search(start):
    moves = {start: 0}
    order = [start]
    for row, col in order:
        for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if cell in lawn and cell not in moves:
                moves[cell] = moves[row, col] + 1
                order.append(cell)
    return order, moves[order[-1]]


n, m = map(int, input().split())
lawn = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "L"}
longest = 0
while lawn:
    order, moves = search(min(lawn))
    longest = max(longest, moves)
    lawn -= set(order)
print(longest)
