# Adds a plant again each time that the column enters it.
# hint en: A column can meet the same plant in several places. Count each plant only once for a column.
# hint ko: 한 열이 같은 덩굴과 여러 곳에서 만날 수 있습니다. 한 열에서 같은 덩굴은 한 번만 세세요.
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
            cells = set(plant)
            for col in [c for r, c in plant if (r - 1, c) not in cells]:
                total[col] += len(plant)
    return max(total)
