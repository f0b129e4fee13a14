# Finds a finished quilt, but not the best one.
# hint en: If there are several finished quilts, only the first in reading order is right. Try the smallest colour first.
# hint ko: 완성하는 방법이 여럿이면 사전순으로 가장 앞선 것만 정답입니다. 작은 색부터 넣어 보세요.
def finish(index):
    if index == len(missing):
        return True
    r, c = missing[index]
    used = set(quilt[r]) | {row[c] for row in quilt}
    used |= {quilt[r // 3 * 3 + i][c // 3 * 3 + j] for i in range(3) for j in range(3)}
    for colour in "987654321":
        if colour not in used:
            quilt[r][c] = colour
            if finish(index + 1):
                return True
    quilt[r][c] = "0"
    return False


quilt = [list(input()) for _ in range(9)]
missing = [(r, c) for r in range(9) for c in range(9) if quilt[r][c] == "0"]
finish(0)
for row in quilt:
    print("".join(row))
