# Takes the socks from a row.
# hint en: Each list in board is a row. A move takes the first sock of a column, from board[0][c - 1] downwards.
# hint ko: board의 각 리스트는 행입니다. 양말은 board[0][c - 1]부터 아래로 내려가며 열에서 꺼냅니다.
def solution(board, moves):
    columns = [[sock for sock in reversed(column) if sock] for column in board]
    pile, put_away = [], 0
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
