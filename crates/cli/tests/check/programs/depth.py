# A right solution: a recursive function that returns the fewest throws from a position.
import sys

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
NONE = 1000
grid = [[0] * 20 for _ in range(20)]


def fewest(r, c, left):
    if left == 0:
        return NONE
    best = NONE
    for dr, dc in (STEPS[letter] for letter in "ORDER"):
        i, j = r, c
        while 0 <= i + dr < h and 0 <= j + dc < w:
            cell = grid[i + dr][j + dc]
            if cell == 3:
                return 1
            if cell == 1:
                if (i, j) != (r, c):
                    grid[i + dr][j + dc] = 0
                    best = min(best, 1 + fewest(i, j, left - 1))
                    grid[i + dr][j + dc] = cell
                break
            i, j = i + dr, j + dc
    return best


numbers = map(int, sys.stdin.read().split())
while True:
    w, h = next(numbers), next(numbers)
    if w == 0:
        break
    for r in range(h):
        for c in range(w):
            cell = next(numbers)
            grid[r][c] = cell
            if cell == 2:
                start = r, c
    marks = set()
    answer = fewest(*start, 10)
    print(answer if answer < NONE else -1)
