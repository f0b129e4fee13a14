# Computes each number alone: below the first row, the rest of the spiral is a smaller spiral that is turned.
def number(rows, cols, row, col):
    return col + 1 if row == 0 else cols + number(cols, rows - 1, cols - 1 - col, row - 1)


for k in range(1, int(input()) + 1):
    n = int(input())
    print(f"#{k}")
    for row in range(n):
        print(*(number(n, n, row, col) for col in range(n)))
