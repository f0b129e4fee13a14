# Searches the plants again for every column.
# hint en: One plant can reach every column. Search each plant once, and add its size to all the columns that it has a cell in.
# hint ko: 덩굴 하나가 모든 열에 걸칠 수 있습니다. 덩굴마다 한 번만 탐색하고, 그 덩굴이 걸친 모든 열에 크기를 더하세요.
def solution(land):
    rows, cols = len(land), len(land[0])
    best = 0
    for hook in range(cols):
        left = [line[:] for line in land]
        caught = [(r, hook) for r in range(rows) if left[r][hook]]
        for line in left:
            line[hook] = 0
        for row, col in caught:
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < rows and 0 <= c < cols and left[r][c]:
                    left[r][c] = 0
                    caught.append((r, c))
        best = max(best, len(caught))
    return best
