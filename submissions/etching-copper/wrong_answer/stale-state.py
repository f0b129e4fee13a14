# Spreads the acid only once, so an enclosed cell never gets any.
# hint en: When the copper around enclosed cells is opened, the acid fills them too. Search again in every minute.
# hint ko: 둘러싸고 있던 구리가 뚫리면 그 안에도 산이 찹니다. 매분 다시 탐색하세요.
n, m = map(int, input().split())
board = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
touches = dict.fromkeys(board, 0)
acid = [(0, 0)]
seen = set(acid)
minutes = 0
while True:
    removed = []
    for r, c in acid:
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in board and near not in seen:
                if board[near] == "0" and minutes > 0:
                    continue
                touches[near] += 1
                if board[near] == "0" or touches[near] == 2:
                    seen.add(near)
                    (acid if board[near] == "0" else removed).append(near)
    if not removed:
        break
    minutes, acid = minutes + 1, removed
print(minutes)
