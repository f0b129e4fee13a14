# Follows every trail.
def solution(m, n, puddles, x=1, y=1):
    if x > m or y > n or [x, y] in puddles:
        return 0
    return int((x, y) == (m, n)) + solution(m, n, puddles, x + 1, y) + solution(m, n, puddles, x, y + 1)
