# A right solution: breadth first, over the stone's square and the set of blocks.
from collections import deque

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def solve(w, h, cells):
    start = next(p for p in cells if cells[p] == 2)
    goal = next(p for p in cells if cells[p] == 3)
    queue = deque([(start, frozenset(p for p in cells if cells[p] == 1), 0, None)])
    seen = {start}
    while queue:
        here, blocks, n, last = queue.popleft()
        if n == 10:
            break
        for dx, dy in (STEPS[letter] for letter in "ORDER"):
            p = here
            while True:
                q = (p[0] + dx, p[1] + dy)
                if not (0 <= q[0] < w and 0 <= q[1] < h):
                    break  # fell
                if q == goal:
                    return n + 1
                if q in blocks:
                    if p != here:
                        queue.append((p, blocks - {q}, n + 1, (dx, dy)))
                    break
                p = q
    return -1


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    rows = [list(map(int, input().split())) for _ in range(h)]
    print(solve(w, h, {(x, y): rows[y][x] for y in range(h) for x in range(w)}))
