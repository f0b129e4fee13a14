# Lets the sledge turn by 90 degrees.
# hint en: A sledge that faces right cannot move down, and one that faces down cannot move right. Keep the heading in the state.
# hint ko: 오른쪽을 향한 썰매는 아래로, 아래를 향한 썰매는 오른쪽으로 갈 수 없습니다. 방향도 상태에 넣으세요.
from functools import cache

n = int(input())
snow = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "0"}


@cache
def ways(r, c):
    if (r, c) not in snow:
        return 0
    total = int(r == c == n - 1) + ways(r, c + 1) + ways(r + 1, c)
    if {(r, c + 1), (r + 1, c)} <= snow:
        total += ways(r + 1, c + 1)
    return total


print(ways(0, 1))
