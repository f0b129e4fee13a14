# Counts the slides.
# hint en: The first key plays a note too, so a melody has one note more than it has slides.
# hint ko: 첫 건반에서도 음이 나므로, 음의 개수는 손가락을 옮긴 횟수보다 하나 많습니다.
n = int(input())
pitch = [list(map(int, input().split())) for _ in range(n)]
length = [[0] * n for _ in range(n)]
for key, row, col in sorted((pitch[r][c], r, c) for r in range(n) for c in range(n)):
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < n and 0 <= c < n and pitch[r][c] < key:
            length[row][col] = max(length[row][col], length[r][c] + 1)
print(max(map(max, length)))
