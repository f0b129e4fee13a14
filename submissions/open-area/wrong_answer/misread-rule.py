# Counts all the grass, whether or not the goat can get to it.
def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    print(sum(map(sum, grid)))


main()
