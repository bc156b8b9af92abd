import sys

ICE, BLOCK, START, GOAL = range(4)
LIMIT = 10


def search(grid, x, y, throws, best):
    if throws + 1 >= best:  # no better than the best
        return best
    for dx, dy in (0, -1), (0, 1), (-1, 0), (1, 0):
        nx, ny = x + dx, y + dy
        while grid.get((nx, ny)) == ICE:
            nx, ny = nx + dx, ny + dy
        if (nx, ny) not in grid:  # fell off
            continue
        if grid[nx, ny] == GOAL:
            return throws + 1
        if (nx, ny) == (x + dx, y + dy):  # blocked
            continue
        grid[nx, ny] = ICE  # break
        best = search(grid, nx - dx, ny - dy, throws + 1, best)
        grid[nx, ny] = BLOCK  # restore
    return best


numbers = map(int, sys.stdin.read().split())
while True:
    width, height = next(numbers, 0), next(numbers, 0)
    if width == 0:
        break
    grid = {(x, y): next(numbers)
            for y in range(height) for x in range(width)}
    x, y = next(at for at in grid if grid[at] == START)
    grid[x, y] = ICE  # the start is ice
    best = search(grid, x, y, 0, LIMIT + 1)
    print(best if best <= LIMIT else -1)
