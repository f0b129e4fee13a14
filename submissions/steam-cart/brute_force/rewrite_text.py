# Turns the map so that the command acts to the right, and rewrites the cart's row as text.
import re


def turned(park, times):
    for _ in range(times % 4):
        park = ["".join(column) for column in zip(*park[::-1])]
    return park


for k in range(1, int(input()) + 1):
    h, w = map(int, input().split())
    park = [input() for _ in range(h)]
    facing = ">^<v".index(re.search("[>^<v]", "".join(park))[0])
    park = [re.sub("[>^<v]", "C", row) for row in park]
    input()
    for command in input():
        if command != "S":
            facing = "RULD".index(command)
        old, new = (r"(C[.-]*)\*", r"\1.") if command == "S" else (r"C\.", ".C")
        park = turned([re.sub(old, new, row) if "C" in row else row for row in turned(park, facing)], -facing)
    print(f"#{k}", "\n".join(park).replace("C", ">^<v"[facing]))
