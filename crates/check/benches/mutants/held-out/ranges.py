# Deepening, with the squares ahead of the stone listed by ranges, and the blocks in a set.
import sys


def lines(x, y):
    yield [(i, y) for i in range(x + 1, w)]  # @edge throw right
    yield [(i, y) for i in range(x - 1, -1, -1)]  # @edge throw left
    yield [(x, j) for j in range(y + 1, h)]  # @edge throw bottom
    yield [(x, j) for j in range(y - 1, -1, -1)]  # @edge throw top


def wins(stone, left):
    for line in lines(*stone):
        for k, square in enumerate(line):
            if square == goal:  # @slide
                return True  # @slide
            if square in blocks:  # @slide
                if k > 0 and left > 1:  # @slide limit
                    blocks.remove(square)  # @blocks
                    won = wins(line[k - 1], left - 1)  # @slide limit
                    blocks.add(square)  # @blocks
                    if won:
                        return True  # @limit
                break  # @slide
    return False  # @limit


numbers = map(int, sys.stdin.read().split())
while True:
    w, h = next(numbers), next(numbers)  # @read
    if w == 0:  # @read
        break
    cells = {(x, y): next(numbers) for y in range(h) for x in range(w)}  # @read
    blocks = {square for square in cells if cells[square] == 1}  # @read start
    start = next(square for square in cells if cells[square] == 2)  # @start
    goal = next(square for square in cells if cells[square] == 3)  # @read
    print(next((most for most in range(1, 11) if wins(start, most)), -1))  # @limit print
