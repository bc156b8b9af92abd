// Indices from 0, and a while loop for each direction that finds the first cell that is not ice.
#include <stdio.h>
int w, h, least;
int b[21][21]; // @array
void play(int r, int c, int count);
void hit(int i, int j, int r, int c, bool moved, int count) {
    if (b[i][j] == 3) { // @slide
        if (count < least) least = count; // @limit
    } else if (moved) { // @slide
        b[i][j] = 0; // @blocks
        play(r, c, count + 1); // @slide limit
        b[i][j] = 1; // @blocks
    }
}
void play(int r, int c, int count) {
    if (count > 10 || count >= least) return; // @limit
    int k = c + 1; // @throw slide right
    while (k < w && b[r][k] == 0) k++; // @edge throw slide right
    if (k < w) // @edge right
        hit(r, k, r, k - 1, k > c + 1, count); // @throw slide right
    k = c - 1; // @throw slide left
    while (k >= 0 && b[r][k] == 0) k--; // @edge throw slide left
    if (k >= 0) // @edge left
        hit(r, k, r, k + 1, k < c - 1, count); // @throw slide left
    k = r + 1; // @throw slide bottom
    while (k < h && b[k][c] == 0) k++; // @edge throw slide bottom
    if (k < h) // @edge bottom
        hit(k, c, k - 1, c, k > r + 1, count); // @throw slide bottom
    k = r - 1; // @throw slide top
    while (k >= 0 && b[k][c] == 0) k--; // @edge throw slide top
    if (k >= 0) // @edge top
        hit(k, c, k + 1, c, k < r - 1, count); // @throw slide top
}
int main() {
    while (scanf("%d %d", &w, &h) == 2) { // @read
        if (w == 0 || h == 0) break; // @read
        int r = 0, c = 0;
        for (int i = 0; i < h; i++) // @read
            for (int j = 0; j < w; j++) { // @read
                scanf("%d", &b[i][j]); // @read
                if (b[i][j] == 2) r = i, c = j, b[i][j] = 0; // @start
            }
        least = 1000; // @reset limit
        play(r, c, 1); // @start limit
        printf("%d\n", least < 1000 ? least : -1); // @print limit
    }
}
