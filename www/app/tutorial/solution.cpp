#include <cstdio>

enum { ICE, BLOCK, START, GOAL };
const int LIMIT = 10, NO_ROUTE = 1000;
const int DX[] = {0, 0, -1, 1}, DY[] = {-1, 1, 0, 0};
int width, height, best, grid[20][20];

bool inside(int x, int y) {
    return 0 <= x && x < width && 0 <= y && y < height;
}

void search(int x, int y, int throws) {
    if (throws == LIMIT) return;
    if (throws + 1 >= best) return;  // prune
    for (int d = 0; d < 4; d++) {
        int dx = DX[d], dy = DY[d];
        int nx = x + dx, ny = y + dy;
        while (inside(nx, ny) && grid[ny][nx] == ICE) {
            nx += dx;
            ny += dy;
        }
        if (!inside(nx, ny)) continue;  // fell off
        if (grid[ny][nx] == GOAL) {
            if (throws + 1 < best) best = throws + 1;
        } else if (nx != x + dx || ny != y + dy) {  // not blocked
            grid[ny][nx] = ICE;    // break
            search(nx - dx, ny - dy, throws + 1);
            grid[ny][nx] = BLOCK;  // restore
        }
    }
}

int main() {
    while (scanf("%d %d", &width, &height) == 2 && width > 0) {
        int sx = 0, sy = 0;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                if (scanf("%d", &grid[y][x]) != 1) return 1;
                if (grid[y][x] == START) sx = x, sy = y;
            }
        grid[sy][sx] = ICE;  // the start is ice
        best = NO_ROUTE;
        search(sx, sy, 0);
        printf("%d\n", best <= LIMIT ? best : -1);
    }
}
