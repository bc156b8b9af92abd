# Depth first on lists of exactly the board's size, where an index of -1 wraps round.
def search(x, y, used):
    global best
    if used + 1 >= best:  # @limit
        return
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):  # @throw
        nx, ny = x + dx, y + dy  # @slide throw
        while (0 <= nx < w  # @edge left right
               and 0 <= ny < h):  # @edge top bottom
            if grid[ny][nx] == 3:  # @slide
                best = used + 1  # @limit
                return
            if grid[ny][nx] == 1:  # @slide start
                if abs(nx - x) + abs(ny - y) > 1:  # @slide
                    grid[ny][nx] = 0  # @blocks
                    search(nx - dx, ny - dy, used + 1)  # @slide limit
                    grid[ny][nx] = 1  # @blocks
                break  # @slide
            nx += dx  # @slide throw
            ny += dy  # @slide throw


while True:
    w, h = map(int, input().split())  # @read
    if w == 0:  # @read
        break
    grid = [list(map(int, input().split())) for _ in range(h)]  # @read
    best = 11  # @limit reset
    for y in range(h):  # @read start
        for x in range(w):  # @read start
            if grid[y][x] == 2:  # @start
                search(x, y, 0)  # @start limit
    print(best if best < 11 else -1)  # @limit print
