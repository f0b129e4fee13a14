# Lists all the socks that are taken, and then deletes equal neighbours, from the end, until there are none.
def solution(board, moves):
    columns = [filter(None, column) for column in zip(*board)]
    socks = [sock for c in moves if (sock := next(columns[c - 1], 0))]
    taken = len(socks)
    while pairs := [i for i in range(len(socks) - 1) if socks[i] == socks[i + 1]]:
        del socks[pairs[-1]:pairs[-1] + 2]
    return taken - len(socks)
