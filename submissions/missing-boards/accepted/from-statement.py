import heapq

n = int(input())
grid = [input().strip() for _ in range(n)]
boards = [[n * n] * n for _ in range(n)]
boards[0][0] = 0
heap = [(0, 0, 0)]
while heap:
    used, r, c = heapq.heappop(heap)
    if used > boards[r][c]:
        continue
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < n:
            total = used + (grid[nr][nc] == "0")
            if total < boards[nr][nc]:
                boards[nr][nc] = total
                heapq.heappush(heap, (total, nr, nc))
print(boards[-1][-1])
