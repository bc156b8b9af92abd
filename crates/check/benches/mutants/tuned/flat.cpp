// One flat array with rows of w cells, and a function that returns the fewest throws.
#include <stdio.h>
int w, h;
int cell[400]; // @array
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1}; // @throw
int fewest(int x, int y, int depth) {
    int best = 99; // @limit
    if (depth == 10) return best; // @limit
    for (int d = 0; d < 4; d++) // @throw
        for (int k = 1;; k++) { // @slide
            int nx = x + k * dx[d], ny = y + k * dy[d]; // @slide throw
            if (nx < 0) break; // @edge left
            if (ny < 0) break; // @edge top
            if (nx > w - 1) break; // @edge right
            if (ny > h - 1) break; // @edge bottom
            int at = ny * w + nx; // @read slide
            if (cell[at] == 3) return 1; // @slide
            if (cell[at] != 1) continue; // @slide start
            if (k > 1) { // @slide
                cell[at] = 0; // @blocks
                int rest = fewest(nx - dx[d], ny - dy[d], depth + 1); // @slide limit
                if (rest + 1 < best) best = rest + 1; // @limit
                cell[at] = 1; // @blocks
            }
            break; // @slide
        }
    return best;
}
int main() {
    while (scanf("%d %d", &w, &h) == 2 && (w || h)) { // @read
        int start = 0;
        for (int i = 0; i < w * h; i++) { // @read
            scanf("%d", cell + i); // @read
            if (cell[i] == 2) start = i; // @start
        }
        int ans = fewest(start % w, start / w, 0); // @start limit
        printf("%d\n", ans > 10 ? -1 : ans); // @limit print
    }
}
