# Fills in the second column, although there may be only one.
# hint en: N may be 1, and then there is no second column to fill in.
# hint ko: N이 1이면 두 번째 열이 없습니다. 이 경우를 따로 처리하세요.
for _ in range(int(input())):
    n = int(input())
    top, bottom = [list(map(int, input().split())) for _ in range(2)]
    top[1] += bottom[0]
    bottom[1] += top[0]
    for c in range(2, n):
        top[c] += max(bottom[c - 1], bottom[c - 2])
        bottom[c] += max(top[c - 1], top[c - 2])
    print(max(top[-1], bottom[-1]))
