# Returns all the sums in one row.
# hint en: The result must have the same rows and columns as the arguments. Start a new list for each row.
# hint ko: 결과의 행과 열은 인자와 같아야 합니다. 행마다 배열을 새로 만드세요.
def solution(arr1, arr2):
    rows, cols = len(arr1), len(arr1[0])
    totals = [[0] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            totals[r][c] = arr1[r][c] + arr2[r][c]
    return [[total for row in totals for total in row]]
