# Compares each square with both patterns, written out in full.
n, m = map(int, input().split())
sign = [input() for _ in range(n)]
PATTERNS = {"B": ["BWBWBWBW", "WBWBWBWB"] * 4, "W": ["WBWBWBWB", "BWBWBWBW"] * 4}
best = 64
for top in range(n - 7):
    for left in range(m - 7):
        square = "".join(row[left:left + 8] for row in sign[top:top + 8])
        for corner in "BW":
            best = min(best, sum(a != b for a, b in zip(square, "".join(PATTERNS[corner]))))
print(best)
