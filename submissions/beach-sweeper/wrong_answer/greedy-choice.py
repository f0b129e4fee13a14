# Always moves to the neighbour with the most litter.
# hint en: The neighbour with the most litter can lead away from a better route. Keep the best total for every cell.
# hint ko: 쓰레기가 가장 많은 이웃으로 가다가 더 좋은 경로를 놓칠 수 있습니다. 칸마다 그곳까지의 최댓값을 저장하세요.
n, m = map(int, input().split())
beach = [list(map(int, input().split())) for _ in range(n)]
row = col = 0
total = beach[0][0]
while (row, col) != (n - 1, m - 1):
    moves = [(r, c) for r, c in ((row, col + 1), (row + 1, col), (row + 1, col + 1)) if r < n and c < m]
    row, col = max(moves, key=lambda cell: beach[cell[0]][cell[1]])
    total += beach[row][col]
print(total)
