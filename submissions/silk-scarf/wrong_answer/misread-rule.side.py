# Returns the side of the square.
# hint en: The answer is the area of the scarf, not the length of its side.
# hint ko: 답은 스카프의 한 변의 길이가 아니라 넓이입니다.
def solution(board):
    for r in range(1, len(board)):
        for c in range(1, len(board[0])):
            if board[r][c]:
                board[r][c] += min(board[r - 1][c], board[r][c - 1], board[r - 1][c - 1])
    return max(map(max, board))
