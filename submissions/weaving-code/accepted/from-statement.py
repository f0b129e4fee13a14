n = int(input())
grid = [input().strip() for _ in range(n)]


def code(top, left, size):
    first = grid[top][left]
    if all(row[left:left + size] == first * size for row in grid[top:top + size]):
        return first
    half = size // 2
    return "(" + "".join(code(r, c, half) for r in (top, top + half) for c in (left, left + half)) + ")"


print(code(0, 0, n))
