# Model-written. Bug: relies on IndexError for the edges, so index -1 leaks paint to the far side.
R, C, r, c = map(int, input().split())
pic = [list(input().strip()) for _ in range(R)]
old = pic[r][c]
pic[r][c] = 'z'
todo = [(r, c)]
while todo:
    y, x = todo.pop()
    for ny, nx in ((y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)):
        try:
            if pic[ny][nx] == old:
                pic[ny][nx] = 'z'
                todo.append((ny, nx))
        except IndexError:
            pass
for row in pic:
    print(''.join(row))
