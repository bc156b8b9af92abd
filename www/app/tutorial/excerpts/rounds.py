def wins(stone, throws):
    if throws + bound[stone] > allowed:
        return False
    for way in UP, DOWN, LEFT, RIGHT:
        stop, hit = slide(stone, way)
        if hit not in grid: continue
        if grid[hit] == GOAL: return True
        if stop == stone: continue
        grid[hit] = ICE
        won = wins(stop, throws + 1)
        grid[hit] = BLOCK
        if won: return True
    return False

allowed = bound[start]
while allowed <= LIMIT:
    if wins(start, 0): break
    allowed += 1
