// The whole array is filled with -1 for "off the board", and the board is stored from 1.
#include <stdio.h>
int w, h, res;
int field[22][22]; // @array
const int dy[4] = {0, -1, 0, 1}, dx[4] = {-1, 0, 1, 0}; // @throw
void rec(int y, int x, int turn) {
    if (turn == 10 || turn + 1 >= res) return; // @limit
    for (int d = 0; d < 4; d++) { // @throw
        if (field[y + dy[d]][x + dx[d]] == 1) continue; // @slide
        int ny = y, nx = x; // @slide
        do {
            ny += dy[d]; // @slide throw
            nx += dx[d]; // @slide throw
        } while (field[ny][nx] == 0 || field[ny][nx] == 2); // @slide start
        if (field[ny][nx] < 0) continue; // @edge
        if (field[ny][nx] == 3) { // @slide
            res = turn + 1; // @limit
            break; // @limit slide
        }
        field[ny][nx] = 0; // @blocks
        rec(ny - dy[d], nx - dx[d], turn + 1); // @slide limit
        field[ny][nx] = 1; // @blocks
    }
}
int main() {
    while (scanf("%d %d", &w, &h), w || h) { // @read
        for (int i = 0; i < 22; i++) // @array edge reset top bottom
            for (int j = 0; j < 22; j++) // @array edge reset left right
                field[i][j] = -1; // @edge reset
        int sy = 0, sx = 0;
        for (int i = 1; i <= h; i++) // @read
            for (int j = 1; j <= w; j++) { // @read
                scanf("%d", &field[i][j]); // @read
                if (field[i][j] == 2) sy = i, sx = j; // @start
            }
        res = 11; // @reset limit
        rec(sy, sx, 0); // @start limit
        printf("%d\n", res <= 10 ? res : -1); // @print limit
    }
}
