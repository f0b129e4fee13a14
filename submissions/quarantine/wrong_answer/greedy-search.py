# Paves one bed at a time, each the best for the moment.
# hint en: Three beds can stop the virus together though none of them helps alone. Try every set of three, rather than picking the best one at a time.
# hint ko: 한 곳씩은 소용없어도 세 곳을 함께 포장하면 바이러스가 막힐 수 있습니다. 가장 좋은 곳을 하나씩 고르지 말고, 세 곳의 조합을 모두 시험하세요.
rows, cols = map(int, input().split())
beds = [list(map(int, input().split())) for _ in range(rows)]
healthy = [(r, c) for r in range(rows) for c in range(cols) if beds[r][c] == 0]
infected = [(r, c) for r in range(rows) for c in range(cols) if beds[r][c] == 2]


def saved(paved):
    trial = [row[:] for row in beds]
    for r, c in paved:
        trial[r][c] = 1
    todo = infected[:]
    while todo:
        r, c = todo.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and trial[nr][nc] == 0:
                trial[nr][nc] = 2
                todo.append((nr, nc))
    return sum(row.count(0) for row in trial)


chosen = []
for _ in range(3):
    chosen.append(max((bed for bed in healthy if bed not in chosen), key=lambda bed: saved(chosen + [bed])))
print(saved(chosen))
