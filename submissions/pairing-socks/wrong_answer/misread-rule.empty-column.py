# Takes a 0 from an empty column, as if it were a sock.
# hint en: A move on an empty column does nothing. Do not put a 0 on the pile.
# hint ko: 빈 열에서는 아무것도 꺼내지 않습니다. 0을 더미에 올리지 마세요.
def solution(board, moves):
    columns = [[sock for sock in reversed(column) if sock] for column in zip(*board)]
    pile, put_away = [], 0
    for c in moves:
        sock = columns[c - 1].pop() if columns[c - 1] else 0
        if pile and pile[-1] == sock:
            pile.pop()
            put_away += 2
        else:
            pile.append(sock)
    return put_away
