# Searches from the farthest cell of a first search, which is right only on a tree.
# hint en: Two searches find the longest trip only if the lawn has no cycles. Search from every cell of lawn.
# hint ko: 탐색 두 번으로 가장 먼 두 칸을 찾는 방법은 사이클이 없을 때만 맞습니다. 모든 잔디 칸에서 탐색하세요.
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
    longest = max(longest, search(order[-1])[1])
    lawn -= set(order)
print(longest)
