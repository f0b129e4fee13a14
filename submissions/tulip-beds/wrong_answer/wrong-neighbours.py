# Also joins cells that touch at a corner.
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
            for r, c in [(row + dr, col + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]:
                if 0 <= r < rows and 0 <= c < cols and maps[r][c] != "X" and (r, c) not in seen:
                    seen.add((r, c))
                    bed.append((r, c))
        totals.append(sum(int(maps[r][c]) for r, c in bed))
    return sorted(totals) or [-1]
