# Model-written. Bug: the queue is a list emptied with pop(0).
import sys

def main():
    M, N = map(int, sys.stdin.readline().split())
    box = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
    queue = [(i, j, 0) for i in range(N) for j in range(M) if box[i][j] == 1]
    day = 0
    while len(queue) > 0:
        i, j, day = queue.pop(0)
        for di, dj in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            ni = i + di
            nj = j + dj
            if 0 <= ni < N and 0 <= nj < M and box[ni][nj] == 0:
                box[ni][nj] = 1
                queue.append((ni, nj, day + 1))
    if any(0 in row for row in box):
        print(-1)
    else:
        print(day)

main()
