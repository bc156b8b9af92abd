// Slides on while the square ahead is no block, and tests the bounds after each step.
#include <stdio.h>
#include <string.h>
int n, m, gx, gy, ans;
int maze[30][30]; // @array
int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}; // @throw
int out(int x, int y) {
    if (x < 1 // @edge top
        || x > n) return 1; // @edge bottom
    if (y < 1 // @edge left
        || y > m) return 1; // @edge right
    return 0; // @edge
}
void dfs(int x, int y, int step) {
    if (step > 9) return; // @limit
    for (int i = 0; i < 4; i++) { // @throw
        int nx = x, ny = y, fell = 0; // @slide
        while (maze[nx + dir[i][0]][ny + dir[i][1]] != 1) { // @slide throw start
            nx += dir[i][0]; // @slide throw
            ny += dir[i][1]; // @slide throw
            if (out(nx, ny)) { fell = 1; break; } // @edge
            if (nx == gx && ny == gy) { // @slide
                if (ans > step + 1) ans = step + 1; // @limit
                return; // @limit slide
            }
        }
        if (fell) continue; // @edge
        if (nx != x || ny != y) { // @slide
            maze[nx + dir[i][0]][ny + dir[i][1]] = 0; // @blocks
            dfs(nx, ny, step + 1); // @slide limit
            maze[nx + dir[i][0]][ny + dir[i][1]] = 1; // @blocks
        }
    }
}
int main() {
    while (scanf("%d%d", &m, &n) != EOF && n) { // @read
        memset(maze, 0, sizeof(maze)); // @reset
        int sx = 0, sy = 0;
        for (int i = 1; i <= n; i++) // @read
            for (int j = 1; j <= m; j++) { // @read
                scanf("%d", &maze[i][j]); // @read
                if (maze[i][j] == 2) sx = i, sy = j; // @start
                if (maze[i][j] == 3) gx = i, gy = j; // @read
            }
        ans = 100; // @reset limit
        dfs(sx, sy, 0); // @start limit
        if (ans == 100) puts("-1"); // @print limit
        else printf("%d\n", ans); // @print
    }
}
