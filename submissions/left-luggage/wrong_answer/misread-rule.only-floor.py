# Walks only on O until it gets to its target.
# hint en: Only walls block the way. The traveller may cross the taxi stand before fetching the bag, and the start after it.
# hint ko: 지나갈 수 없는 칸은 벽뿐입니다. 가방을 찾기 전에 택시 승강장을, 찾은 뒤에 출발한 칸을 지나갈 수 있습니다.
def walk(maps, source, target):
    order = [(r, line.index(source), 0) for r, line in enumerate(maps) if source in line]
    seen = {order[0][:2]}
    for row, col, seconds in order:
        if maps[row][col] == target:
            return seconds
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < len(maps) and 0 <= c < len(maps[0]) and maps[r][c] in ("O", target) and (r, c) not in seen:
                seen.add((r, c))
                order.append((r, c, seconds + 1))
    return -1


def solution(maps):
    there, onward = walk(maps, "S", "L"), walk(maps, "L", "E")
    return -1 if -1 in (there, onward) else there + onward
