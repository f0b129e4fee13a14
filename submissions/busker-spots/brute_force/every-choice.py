# Lists every allowed set of spots.
def totals(street, col, barred):
    if col == len(street[0]):
        return [0]
    found = totals(street, col + 1, None)
    for row in (0, 1):
        if row != barred:
            found += [street[row][col] + rest for rest in totals(street, col + 1, row)]
    return found


for _ in range(int(input())):
    input()
    print(max(totals([list(map(int, input().split())) for _ in range(2)], 0, None)))
