# Returns an empty list if there is no bed.
# hint en: If there is no bed, return a list that holds -1.
# hint ko: 화단이 하나도 없으면 -1 하나를 담은 배열을 반환하세요.
def solution(maps):
    rows, cols = len(maps), len(maps[0])
    seen = set()
    totals = []
    for start in [(r, c) for r in range(rows) for c in range(cols) if maps[r][c] != "X"]:
        if start in seen:
            continue
        seen.add(start)
        bed = [start]
        for row, col in bed:
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < rows and 0 <= c < cols and maps[r][c] != "X" and (r, c) not in seen:
                    seen.add((r, c))
                    bed.append((r, c))
        totals.append(sum(int(maps[r][c]) for r, c in bed))
    return sorted(totals)
