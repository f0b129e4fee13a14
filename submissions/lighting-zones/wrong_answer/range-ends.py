# Leaves the last row and column of a zone out of the comparison.
# hint en: Compare every lamp of a zone, including those in its last row and its last column.
# hint ko: 구역의 마지막 행과 마지막 열까지 모든 전등을 비교하세요.
def solution(arr):
    commands = [0, 0]

    def send(row, col, side):
        if side == 1 or not any(1 - arr[row][col] in line[col:col + side - 1] for line in arr[row:row + side - 1]):
            commands[arr[row][col]] += 1
            return
        half = side // 2
        for r in (row, row + half):
            for c in (col, col + half):
                send(r, c, half)

    send(0, 0, len(arr))
    return commands
