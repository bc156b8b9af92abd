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
