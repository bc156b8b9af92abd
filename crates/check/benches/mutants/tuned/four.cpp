// Indices from 1, and a loop of its own for each direction.
#include <stdio.h>
int w, h, best;
int m[22][22]; // @array
void dfs(int y, int x, int t) {
    if (t >= best) return; // @limit
    int i;
    if (y > 1 && m[y - 1][x] != 1) { // @edge throw slide top start
        for (i = y - 1; i >= 1; i--) { // @edge throw top
            if (m[i][x] == 3) { best = t; return; } // @throw slide top
            if (m[i][x] == 1) { // @throw slide top start
                m[i][x] = 0; // @throw blocks top
                dfs(i + 1, x, t + 1); // @throw slide top
                m[i][x] = 1; // @throw blocks top
                break; // @throw slide top
            }
        }
    }
    if (y < h && m[y + 1][x] != 1) { // @edge throw slide bottom start
        for (i = y + 1; i <= h; i++) { // @edge throw bottom
            if (m[i][x] == 3) { best = t; return; } // @throw slide bottom
            if (m[i][x] == 1) { // @throw slide bottom start
                m[i][x] = 0; // @throw blocks bottom
                dfs(i - 1, x, t + 1); // @throw slide bottom
                m[i][x] = 1; // @throw blocks bottom
                break; // @throw slide bottom
            }
        }
    }
    if (x > 1 && m[y][x - 1] != 1) { // @edge throw slide left start
        for (i = x - 1; i >= 1; i--) { // @edge throw left
            if (m[y][i] == 3) { best = t; return; } // @throw slide left
            if (m[y][i] == 1) { // @throw slide left start
                m[y][i] = 0; // @throw blocks left
                dfs(y, i + 1, t + 1); // @throw slide left
                m[y][i] = 1; // @throw blocks left
                break; // @throw slide left
            }
        }
    }
    if (x < w && m[y][x + 1] != 1) { // @edge throw slide right start
        for (i = x + 1; i <= w; i++) { // @edge throw right
            if (m[y][i] == 3) { best = t; return; } // @throw slide right
            if (m[y][i] == 1) { // @throw slide right start
                m[y][i] = 0; // @throw blocks right
                dfs(y, i - 1, t + 1); // @throw slide right
                m[y][i] = 1; // @throw blocks right
                break; // @throw slide right
            }
        }
    }
}
int main() {
    while (scanf("%d%d", &w, &h), w) { // @read
        int sx = 0, sy = 0;
        for (int y = 1; y <= h; y++) // @read
            for (int x = 1; x <= w; x++) { // @read
                scanf("%d", &m[y][x]); // @read
                if (m[y][x] == 2) sx = x, sy = y; // @start
            }
        best = 11; // @limit reset
        dfs(sy, sx, 1); // @limit start
        printf("%d\n", best == 11 ? -1 : best); // @limit print
    }
}
