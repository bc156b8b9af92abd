// Depth first from 0, with a function for the bounds and a roomy array that is never cleared.
#include <stdio.h>
int w, h, sx, sy, best;
int g[25][25]; // @array
int dx[4] = {0, 1, 0, -1}, dy[4] = {-1, 0, 1, 0}; // @throw
bool inside(int x, int y) {
    return x >= 0 // @edge left
        && x < w // @edge right
        && y >= 0 // @edge top
        && y < h; // @edge bottom
}
void dfs(int x, int y, int used) {
    if (used >= 10 || used >= best) return; // @limit
    for (int d = 0; d < 4; d++) { // @throw
        int nx = x + dx[d], ny = y + dy[d]; // @throw slide
        if (!inside(nx, ny)) continue; // @edge
        if (g[ny][nx] == 1) continue; // @slide
        while (inside(nx, ny) // @edge
            && g[ny][nx] == 0) { // @slide edge
            nx += dx[d]; // @throw slide
            ny += dy[d]; // @throw slide
        }
        if (!inside(nx, ny)) continue; // @edge
        if (g[ny][nx] == 3) { // @slide
            if (used + 1 < best) best = used + 1; // @limit
            return; // @limit slide
        }
        g[ny][nx] = 0; // @blocks
        dfs(nx - dx[d], ny - dy[d], used + 1); // @slide
        g[ny][nx] = 1; // @blocks
    }
}
int main() {
    while (scanf("%d %d", &w, &h) == 2 && w + h > 0) { // @read
        for (int y = 0; y < h; y++) // @read
            for (int x = 0; x < w; x++) { // @read
                scanf("%d", &g[y][x]); // @read
                if (g[y][x] == 2) { // @start
                    sx = x, sy = y; // @start
                    g[y][x] = 0; // @start
                }
            }
        best = 11; // @limit reset
        dfs(sx, sy, 0); // @limit start
        printf("%d\n", best > 10 ? -1 : best); // @limit print
    }
}
