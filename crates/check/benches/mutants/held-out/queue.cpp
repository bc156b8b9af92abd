// Breadth first, with a copy of the board in each entry of the queue.
#include <stdio.h>
#include <stdlib.h>
struct State {
    int x, y, throws;
    char g[20][21]; // @array
};
int W, H;
int vx[] = {0, 0, 1, -1}, vy[] = {1, -1, 0, 0}; // @throw
State *queue = (State *)malloc(sizeof(State) << 17);
bool on(int x, int y) {
    return 0 <= x && x < W // @edge left right
        && 0 <= y && y < H; // @edge top bottom
}
int bfs() {
    for (int head = 0, tail = 1; head < tail; head++) {
        if (queue[head].throws == 10) break; // @limit
        for (int d = 0; d < 4; d++) { // @throw
            State s = queue[head];
            int steps = 0; // @slide
            while (on(s.x + vx[d], s.y + vy[d]) // @edge
                && s.g[s.y + vy[d]][s.x + vx[d]] != 1) { // @slide edge start
                s.x += vx[d], s.y += vy[d], steps++; // @slide throw
                if (s.g[s.y][s.x] == 3) return s.throws + 1; // @slide
            }
            if (steps == 0) continue; // @slide
            if (!on(s.x + vx[d], s.y + vy[d])) continue; // @edge
            s.g[s.y + vy[d]][s.x + vx[d]] = 0; // @blocks
            s.throws++; // @limit
            queue[tail++] = s;
        }
    }
    return -1; // @print
}
int main() {
    while (scanf("%d %d", &W, &H) == 2 && W > 0) { // @read
        for (int y = 0; y < H; y++) // @read
            for (int x = 0; x < W; x++) { // @read
                int value;
                scanf("%d", &value);
                queue[0].g[y][x] = value; // @read
                if (value == 2) queue[0].x = x, queue[0].y = y; // @start
            }
        queue[0].throws = 0; // @limit reset
        printf("%d\n", bfs());
    }
}
