# Breadth first, a layer at a time, over the stone's square and the set of blocks broken.
def solve(rows, cols, board, start):
    layer = {(start, frozenset())}
    for throws in range(1, 11):  # @limit
        following = set()
        for (r, c), broken in layer:  # @slide
            for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):  # @throw
                i, j = r, c  # @slide
                while True:
                    nr, nc = i + dr, j + dc  # @slide throw
                    if nr < 0 or nr >= rows:  # @edge top bottom
                        break  # @edge
                    if nc < 0 or nc >= cols:  # @edge left right
                        break  # @edge
                    if board[nr][nc] == 3:  # @slide
                        return throws  # @limit
                    if board[nr][nc] == 1 and (nr, nc) not in broken:  # @slide blocks start
                        if i != r or j != c:  # @slide
                            following.add(((i, j), broken | {(nr, nc)}))  # @blocks slide
                        break  # @slide
                    i, j = nr, nc  # @slide
        layer = following
    return -1  # @print


while True:
    cols, rows = map(int, input().split())  # @read
    if cols == 0 and rows == 0:  # @read
        break
    board = [[int(word) for word in input().split()] for _ in range(rows)]  # @read
    start = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == 2][0]  # @start read
    print(solve(rows, cols, board, start))  # @read
