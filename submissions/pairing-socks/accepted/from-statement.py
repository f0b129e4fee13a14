def solution(board, moves):
    columns = [[sock for sock in reversed(column) if sock] for column in zip(*board)]
    pile = []
    put_away = 0
    for c in moves:
        if not columns[c - 1]:
            continue
        sock = columns[c - 1].pop()
        if pile and pile[-1] == sock:
            pile.pop()
            put_away += 2
        else:
            pile.append(sock)
    return put_away
