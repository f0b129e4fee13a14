# Makes one row, and uses it for every row of the result.
def solution(arr1, arr2):
    rows, cols = len(arr1), len(arr1[0])
    totals = [[0] * cols] * rows
    for r in range(rows):
        for c in range(cols):
            totals[r][c] = arr1[r][c] + arr2[r][c]
    return totals
