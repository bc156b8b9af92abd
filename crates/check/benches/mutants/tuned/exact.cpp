// An array of exactly 20 by 20, cleared for each board, and a slide that tests one square at a time.
#include <stdio.h>
#include <string.h>
int rows, cols, ans;
int a[20][20]; // @array
const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1}; // @throw
void go(int r, int c, int step) {
    if (step > 10) return; // @limit
    for (int k = 0; k < 4; ++k) { // @throw
        int nr = r, nc = c; // @slide
        bool moved = false; // @slide
        while (true) {
            nr += dr[k]; // @throw slide
            nc += dc[k]; // @throw slide
            if (nr < 0 // @edge top
                || nr >= rows // @edge bottom
                || nc < 0 // @edge left
                || nc >= cols) break; // @edge right
            if (a[nr][nc] == 3) { // @slide
                if (ans == -1 || step < ans) ans = step; // @limit
                break; // @slide
            }
            if (a[nr][nc] == 1) { // @slide start
                if (moved) { // @slide
                    a[nr][nc] = 0; // @blocks
                    go(nr - dr[k], nc - dc[k], step + 1); // @slide
                    a[nr][nc] = 1; // @blocks
                }
                break; // @slide
            }
            moved = true; // @slide
        }
    }
}
int main() {
    for (;;) {
        scanf("%d%d", &cols, &rows); // @read
        if (cols == 0 && rows == 0) break; // @read
        memset(a, 0, sizeof a); // @reset
        int sr = 0, sc = 0;
        for (int i = 0; i < rows; ++i) // @read
            for (int j = 0; j < cols; ++j) { // @read
                scanf("%d", &a[i][j]); // @read
                if (a[i][j] == 2) sr = i, sc = j; // @start
            }
        ans = -1; // @reset print
        go(sr, sc, 1); // @limit start
        printf("%d\n", ans); // @print
    }
}
