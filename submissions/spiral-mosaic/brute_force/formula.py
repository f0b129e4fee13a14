# Computes each cell from the number of tiles in the outer rings and its distance along its own ring.
def solution(n):
    def tile(r, c):
        ring = min(r, c, n - 1 - r, n - 1 - c)
        side = n - 2 * ring
        from_corner = r + c - 2 * ring
        return n * n - side * side + 1 + (from_corner if r <= c else 4 * (side - 1) - from_corner)

    return [[tile(r, c) for c in range(n)] for r in range(n)]
