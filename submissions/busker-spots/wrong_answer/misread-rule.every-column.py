# Uses one spot in every column.
# hint en: A column may be left empty. The next column can then use either of its spots.
# hint ko: 한 열을 통째로 비워도 됩니다. 그러면 다음 열에서는 두 자리 중 어느 쪽이든 쓸 수 있습니다.
for _ in range(int(input())):
    input()
    top = bottom = 0
    for a, b in zip(map(int, input().split()), map(int, input().split())):
        top, bottom = bottom + a, top + b
    print(max(top, bottom))
