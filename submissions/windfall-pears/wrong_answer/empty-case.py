# Prints 0 when there is no pear to eat.
# hint en: If the piglet cannot eat any pear, print TT, not 0.
# hint ko: 배를 하나도 먹을 수 없으면 0이 아니라 TT를 출력하세요.
n, m = map(int, input().split())
orchard = [list(input()) for _ in range(n)]
todo = [(r, line.index("I")) for r, line in enumerate(orchard) if "I" in line]
pears = 0
while todo:
    row, col = todo.pop()
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < n and 0 <= c < m and orchard[r][c] != "X":
            if orchard[r][c] == "P":
                pears += 1
            todo.append((r, c))
            orchard[r][c] = "X"
print(pears)
