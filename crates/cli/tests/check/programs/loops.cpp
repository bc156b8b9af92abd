// A right solution: a loop for each direction, indices from 1, and a cut-off at the best so far.
#include <cstdio>

int cols, rows, ans = 11;
int a[24][24];

void go(int r, int c, int step);

// Returns whether the slide ends at (r, c), having come from (pr, pc).
bool meet(int r, int c, int pr, int pc, bool moved, int step) {
    if (a[r][c] == 3) {
        ans = step;
        return true;
    }
    if (a[r][c] != 1) return false;
    if (moved) {
        a[r][c] = 0;
        go(pr, pc, step + 1);
        a[r][c] = 1;
    }
    return true;
}

void go(int r, int c, int step) {
    if (step >= ans) return;
    for (int j = c + 1; j <= cols; j++) if (meet(r, j, r, j - 1, j > c + 1, step)) break;
    for (int i = r - 1; i >= 1; i--) if (meet(i, c, i + 1, c, i < r - 1, step)) break;
    for (int j = c - 1; j >= 1; j--) if (meet(r, j, r, j + 1, j < c - 1, step)) break;
    for (int i = r + 1; i <= rows; i++) if (meet(i, c, i - 1, c, i > r + 1, step)) break;
}

int main() {
    for (;;) {
        scanf("%d%d", &cols, &rows);
        if (cols == 0) return 0;
        int r = 0, c = 0;
        for (int i = 1; i <= rows; i++)
            for (int j = 1; j <= cols; j++) {
                scanf("%d", &a[i][j]);
                if (a[i][j] == 2) r = i, c = j;
            }
        ans = 11; // afresh
        go(r, c, 1);
        printf("%d\n", ans > 10 ? -1 : ans);
    }
}
