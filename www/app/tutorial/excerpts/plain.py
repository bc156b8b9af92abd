def search(stone, throws):
    global best
    for way in UP, DOWN, LEFT, RIGHT:
        stop, hit = slide(stone, way)
        if hit not in grid: continue
        if grid[hit] == GOAL:
            best = min(best, throws + 1)
        elif stop != stone:
            grid[hit] = ICE    # break
            search(stop, throws + 1)
            grid[hit] = BLOCK  # restore
