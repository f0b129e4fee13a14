# Checks every square.
n, m = map(int, input().split())
roof = [input() for _ in range(n)]
print(max(k * k for r in range(n) for c in range(m) for k in range(min(n - r, m - c) + 1)
          if all("0" not in row[c:c + k] for row in roof[r:r + k])))
