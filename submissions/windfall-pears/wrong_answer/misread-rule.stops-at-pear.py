# Does not walk on from a cell with a pear.
# hint en: A cell with a pear is ground too. Count the pear, and continue the search from that cell.
# hint ko: 배가 있는 칸도 땅입니다. 배를 센 뒤 그 칸에서도 탐색을 이어 가세요.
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
            else:
                todo.append((r, c))
            orchard[r][c] = "X"
print(pears or "TT")
