# Starts with the whole wall, and moves each side inwards while the patch still covers every stain.
def solution(wallpaper):
    def covered(top, left, bottom, right):
        return sum(row[left:right].count("#") for row in wallpaper[top:bottom])

    sides = [0, 0, len(wallpaper), len(wallpaper[0])]
    stains = covered(*sides)
    for side, step in enumerate((1, 1, -1, -1)):
        while covered(*sides) == stains:
            sides[side] += step
        sides[side] -= step
    return sides
