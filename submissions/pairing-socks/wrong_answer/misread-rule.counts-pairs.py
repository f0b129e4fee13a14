# Counts the pairs.
# hint en: Return the number of socks, not of pairs. Each pair is two socks.
# hint ko: 켤레의 수가 아니라 양말의 개수를 반환하세요. 한 켤레는 두 개입니다.
def solution(board, moves):
    columns = [[sock for sock in reversed(column) if sock] for column in zip(*board)]
    pile, put_away = [], 0
    for c in moves:
        if not columns[c - 1]:
            continue
        sock = columns[c - 1].pop()
        if pile and pile[-1] == sock:
            pile.pop()
            put_away += 1
        else:
            pile.append(sock)
    return put_away
