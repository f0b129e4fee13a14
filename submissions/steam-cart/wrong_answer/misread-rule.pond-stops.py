# Stops the jet at a pond.
# hint en: A pond stops the cart, but the jet passes over it.
# hint ko: 증기차는 연못에 들어갈 수 없지만 증기는 연못 위를 지나갑니다.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
for k in range(1, int(input()) + 1):
    h, w = map(int, input().split())
    park = {(r, c): cell for r in range(h) for c, cell in enumerate(input())}
    row, col = next(at for at in park if park[at] in "^v<>")
    d = "^v<>".index(park[row, col])
    park[row, col] = "."
    input()
    for command in input():
        if command == "S":
            r, c = row, col
            while park.get((r, c), "#") == ".":
                r, c = r + STEPS[d][0], c + STEPS[d][1]
            if park.get((r, c)) == "*":
                park[r, c] = "."
        else:
            d = "UDLR".index(command)
            if park.get((row + STEPS[d][0], col + STEPS[d][1])) == ".":
                row, col = row + STEPS[d][0], col + STEPS[d][1]
    park[row, col] = "^v<>"[d]
    print(f"#{k}", "\n".join("".join(park[r, c] for c in range(w)) for r in range(h)))
