# Merges the intervals of the photos in each strip of one metre.
photos = sorted(tuple(map(int, input().split())) for _ in range(int(input())))
area = 0
for strip in range(100):
    end = 0
    for x, y in photos:
        if y <= strip < y + 10:
            area += x + 10 - max(x, end)
            end = x + 10
print(area)
