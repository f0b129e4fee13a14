# Slides between keys of the same pitch.
# hint en: Each note must be strictly higher than the one before. A neighbour with the same pitch cannot be next.
# hint ko: 각 음은 앞의 음보다 반드시 높아야 합니다. 음높이가 같은 이웃으로는 옮길 수 없습니다.
n = int(input())
pitch = [list(map(int, input().split())) for _ in range(n)]
length = [[0] * n for _ in range(n)]
for _, row, col in sorted((pitch[r][c], r, c) for r in range(n) for c in range(n)):
    around = ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
    length[row][col] = 1 + max((length[r][c] for r, c in around if 0 <= r < n and 0 <= c < n), default=0)
print(max(map(max, length)))
