# Always divides the whole ceiling once.
# hint en: If all lamps are equal, the whole ceiling takes one command. Check a zone before you divide it.
# hint ko: 모든 전등의 값이 같으면 명령은 한 번입니다. 구역을 나누기 전에 먼저 확인하세요.
def solution(arr):
    commands = [0, 0]

    def send(row, col, side):
        if side == 1 or side < len(arr) and not any(1 - arr[row][col] in line[col:col + side] for line in arr[row:row + side]):
            commands[arr[row][col]] += 1
            return
        half = side // 2
        for r in (row, row + half):
            for c in (col, col + half):
                send(r, c, half)

    send(0, 0, len(arr))
    return commands
