# Counts all the grass, whether or not the goat can get to it.
# hint en: Count only the grass that the goat can reach from (0, 0). Grass that is cut off by thorns does not count.
# hint ko: 염소가 (0, 0)에서 갈 수 있는 풀밭만 세세요. 가시덤불에 막혀 갈 수 없는 풀밭은 세지 않습니다.
def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    print(sum(map(sum, grid)))


main()
