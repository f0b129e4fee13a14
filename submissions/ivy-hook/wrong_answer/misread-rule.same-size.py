# Treats plants of the same size as one plant.
# hint en: Different plants can have the same size. Tell them apart by a number of their own, not by their size.
# hint ko: 서로 다른 덩굴의 크기가 같을 수 있습니다. 덩굴은 크기가 아니라 번호로 구별하세요.
def solution(land):
    rows, cols = len(land), len(land[0])
    total = [set() for _ in range(cols)]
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
            for col in {c for r, c in plant}:
                total[col].add(len(plant))
    return max(map(sum, total))
