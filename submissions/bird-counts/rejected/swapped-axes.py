# Takes the number of rows as the number of columns too.
# hint en: The table need not be square. The number of columns is the length of one row.
# hint ko: 표가 정사각형이 아닐 수 있습니다. 열의 수는 행 하나의 길이입니다.
def solution(arr1, arr2):
    rows, cols = len(arr1), len(arr1)
    totals = [[0] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            totals[r][c] = arr1[r][c] + arr2[r][c]
    return totals
