def possible(line, length):
    used = [False] * len(line)
    for i in range(1, len(line)):
        change = line[i] - line[i - 1]
        if change == 0:
            continue
        if abs(change) > 1:
            return False
        low = min(line[i], line[i - 1])
        start = i - length if change > 0 else i
        for j in range(start, start + length):
            if not 0 <= j < len(line) or used[j] or line[j] != low:
                return False
            used[j] = True
    return True


n, lock_length = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
print(sum(possible(line, lock_length) for line in grid + list(zip(*grid))))
