import sys
from math import inf

ICE, BLOCK, START, GOAL = range(4)
UP, DOWN = (0, -1), (0, 1)
LEFT, RIGHT = (-1, 0), (1, 0)
LIMIT = 10


def slide(stone, way):
    (x, y), (dx, dy) = stone, way
    while grid.get((x + dx, y + dy)) == ICE:
        x, y = x + dx, y + dy
    return (x, y), (x + dx, y + dy)


def search(stone, throws):
    global best
    if throws == LIMIT: return
    if throws + 1 >= best: return  # prune
    for way in UP, DOWN, LEFT, RIGHT:
        stop, hit = slide(stone, way)
        if hit not in grid: continue
        if grid[hit] == GOAL:
            best = min(best, throws + 1)
        elif stop != stone:
            grid[hit] = ICE    # break
            search(stop, throws + 1)
            grid[hit] = BLOCK  # restore


numbers = map(int, sys.stdin.read().split())
while True:
    width, height = next(numbers, 0), next(numbers, 0)
    if width == 0:
        break
    grid = {(x, y): next(numbers)
            for y in range(height) for x in range(width)}
    start = next(at for at in grid if grid[at] == START)
    grid[start] = ICE  # the start is ice
    best = inf
    search(start, 0)
    print(best if best <= LIMIT else -1)
