# Leaves out each plant's rightmost column.
# hint en: A plant is caught in every column from its leftmost to its rightmost, with both included.
# hint ko: 덩굴은 가장 왼쪽 열부터 가장 오른쪽 열까지, 양 끝을 포함한 모든 열에서 걸립니다.
def solution(land):
    rows, cols = len(land), len(land[0])
    total = [0] * cols
    for start_row in range(rows):
        for start_col in range(cols):
            if not land[start_row][start_col]:
                continue
            land[start_row][start_col] = 0
            plant = [(start_row, start_col)]
            for row, col in plant:
                for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                    if 0 <= r < rows and 0 <= c < cols and land[r][c]:
                        land[r][c] = 0
                        plant.append((r, c))
            for col in range(min(c for r, c in plant), max(c for r, c in plant)):
                total[col] += len(plant)
    return max(total)
