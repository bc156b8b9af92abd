// A right solution: depth first, with a table of directions. The tests edit it into wrong ones.
#include <cstdio>
#include <cstring>

int w, h, sx, sy, best;
int g[32][32], seen[32][32];
const char *order = "ORDER";

bool inside(int x, int y) { return x >= 0 && y >= 0 && x < w && y < h; }

void dfs(int x, int y, int n, int last) {
    if (n >= 10) return;
    for (int d = 0; d < 4; d++) {
        int dx = (order[d] == 'R') - (order[d] == 'L'), dy = (order[d] == 'D') - (order[d] == 'U');
        int nx = x + dx, ny = y + dy;
        if (inside(nx, ny) && g[ny][nx] == 1) continue;
        while (inside(nx, ny) && g[ny][nx] == 0) nx += dx, ny += dy;
        if (!inside(nx, ny)) continue;
        if (g[ny][nx] == 3) {
            if (n + 1 < best) best = n + 1;
            continue;
        }
        g[ny][nx] = 0;
        dfs(nx - dx, ny - dy, n + 1, d);
        g[ny][nx] = 1;
    }
}

int main() {
    best = 99;
    while (scanf("%d %d", &w, &h) == 2 && w) {
        memset(g, 0, sizeof g);
        memset(seen, 0, sizeof seen);
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) {
                scanf("%d", &g[y][x]);
                if (g[y][x] == 2) sx = x, sy = y, g[y][x] = 0;
            }
        best = 99; // afresh
        dfs(sx, sy, 0, -1);
        printf("%d\n", best == 99 ? -1 : best);
    }
}
