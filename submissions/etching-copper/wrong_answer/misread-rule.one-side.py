# Removes copper that has acid on one side.
# hint en: Copper is removed only if at least two of its sides touch acid.
# hint ko: 구리는 두 변 이상이 산에 닿아 있어야 녹습니다.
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
                touches[near] += 1
                if board[near] == "0" or touches[near] == 1:
                    seen.add(near)
                    (acid if board[near] == "0" else removed).append(near)
    if not removed:
        break
    minutes, acid = minutes + 1, removed
print(minutes)
