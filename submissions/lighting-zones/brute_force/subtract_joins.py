# Starts with a command for each lamp. Every larger aligned square of equal lamps saves three commands.
def solution(arr):
    n = len(arr)
    commands = [sum(row.count(value) for row in arr) for value in (0, 1)]
    for side in (2**power for power in range(1, n.bit_length())):
        for row in range(0, n, side):
            for col in range(0, n, side):
                if len({arr[row + r][col + c] for r in range(side) for c in range(side)}) == 1:
                    commands[arr[row][col]] -= 3
    return commands
