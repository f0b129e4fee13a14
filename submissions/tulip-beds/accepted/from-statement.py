def solution(maps):
    rows, cols = len(maps), len(maps[0])
    seen = [[cell == "X" for cell in row] for row in maps]
    beds = []
    for row in range(rows):
        for col in range(cols):
            if seen[row][col]:
                continue
            seen[row][col] = True
            stack = [(row, col)]
            tulips = 0
            while stack:
                r, c = stack.pop()
                tulips += int(maps[r][c])
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and not seen[nr][nc]:
                        seen[nr][nc] = True
                        stack.append((nr, nc))
            beds.append(tulips)
    return sorted(beds) or [-1]
