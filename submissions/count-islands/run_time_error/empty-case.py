# Prints the greatest label on any land, and there may be no land.
# hint en: The chart may have no land, and then the answer is 0. Check that you never take the largest of an empty list.
# hint ko: 해도에 땅이 하나도 없을 수 있고, 이때 답은 0입니다. 빈 리스트에서 최댓값을 구하지 않는지 확인하세요.
from collections import deque


def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    label = [[0] * cols for _ in range(rows)]
    islands = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == 0 or label[row][col]:
                continue
            islands += 1
            label[row][col] = islands
            todo = deque([(row, col)])
            while todo:
                r, c = todo.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and not label[nr][nc]:
                        label[nr][nc] = islands
                        todo.append((nr, nc))
    print(max(number for row in label for number in row if number))


main()
