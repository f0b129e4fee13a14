# Prints another field if there is one.
# hint en: Print only one field, even if there are several. End the whole search as soon as you find it.
# hint ko: 답이 여럿이어도 하나만 출력해야 합니다. 답을 찾는 즉시 탐색 전체를 끝내세요.
def complete(index):
    if index == len(empty):
        found.append("\n".join(" ".join(map(str, row)) for row in field))
        return len(found) == 2
    r, c = empty[index]
    used = set(field[r]) | {row[c] for row in field}
    used |= {field[r // 3 * 3 + i][c // 3 * 3 + j] for i in range(3) for j in range(3)}
    for variety in range(1, 10):
        if variety not in used:
            field[r][c] = variety
            if complete(index + 1):
                return True
    field[r][c] = 0
    return False


field = [list(map(int, input().split())) for _ in range(9)]
empty = [(r, c) for r in range(9) for c in range(9) if field[r][c] == 0]
found = []
complete(0)
print("\n".join(found))
