// A border of a fifth kind of cell in place of a test of the bounds, searched by deepening.
#include <stdio.h>
int w, h;
int f[22][22]; // @array
int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1}; // @throw
bool wins(int x, int y, int left) {
    if (left == 0) return false; // @limit
    for (int d = 0; d < 4; d++) { // @throw
        int nx = x, ny = y; // @slide
        while (f[nx + dx[d]][ny + dy[d]] == 0) nx += dx[d], ny += dy[d]; // @slide throw
        int &met = f[nx + dx[d]][ny + dy[d]]; // @slide
        if (met == 3) return true; // @slide
        if (met == 4) continue; // @edge
        if (nx == x && ny == y) continue; // @slide
        met = 0; // @blocks
        bool won = wins(nx, ny, left - 1); // @slide limit
        met = 1; // @blocks
        if (won) return true; // @limit
    }
    return false; // @limit
}
int main() {
    while (scanf("%d %d", &w, &h) == 2 && w != 0) { // @read
        for (int x = 0; x <= w + 1; x++) { // @edge top bottom
            f[x][0] = 4; // @edge top
            f[x][h + 1] = 4; // @edge bottom
        }
        for (int y = 0; y <= h + 1; y++) { // @edge left right
            f[0][y] = 4; // @edge left
            f[w + 1][y] = 4; // @edge right
        }
        int sx = 0, sy = 0;
        for (int y = 1; y <= h; y++) // @read
            for (int x = 1; x <= w; x++) { // @read
                scanf("%d", &f[x][y]); // @read
                if (f[x][y] == 2) sx = x, sy = y, f[x][y] = 0; // @start
            }
        int depth = 1; // @limit
        while (depth <= 10 && !wins(sx, sy, depth)) depth++; // @limit
        printf("%d\n", depth <= 10 ? depth : -1); // @limit print
    }
}
