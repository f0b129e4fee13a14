# Takes every cell with no copper for acid.
# hint en: Cells that are enclosed by copper have no acid. Find the acid with a search from the edge.
# hint ko: 구리에 둘러싸인 칸에는 산이 없습니다. 가장자리에서 탐색을 시작해 산이 찬 칸을 찾으세요.
n, m = map(int, input().split())
board = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
touches = dict.fromkeys(board, 0)
acid = [at for at in board if board[at] == "0"]
seen = set(acid)
minutes = 0
while True:
    removed = []
    for r, c in acid:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in board and near not in seen:
                touches[near] += 1
                if board[near] == "0" or touches[near] == 2:
                    seen.add(near)
                    (acid if board[near] == "0" else removed).append(near)
    if not removed:
        break
    minutes, acid = minutes + 1, removed
print(minutes)
