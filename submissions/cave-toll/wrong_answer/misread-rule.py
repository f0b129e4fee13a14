# Numbers the caves from 0.
# hint en: The caves are numbered from 1, not from 0. The first line must begin with "Problem 1:".
# hint ko: 동굴의 번호는 0이 아니라 1부터 셉니다. 첫 줄이 "Problem 1:"로 시작하는지 확인하세요.
from heapq import heappop, heappush


def cheapest(n, toll):
    best = [[10**9] * n for _ in range(n)]
    best[0][0] = toll[0][0]
    todo = [(best[0][0], 0, 0)]
    while todo:
        paid, r, c = heappop(todo)
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and paid + toll[nr][nc] < best[nr][nc]:
                best[nr][nc] = paid + toll[nr][nc]
                heappush(todo, (best[nr][nc], nr, nc))
    return best[n - 1][n - 1]


cave = 0
while n := int(input()):
    toll = [list(map(int, input().split())) for _ in range(n)]
    print(f"Problem {cave}: {cheapest(n, toll)}")
    cave += 1
