// Indices from 1, with the bounds written out in each of three places.
#include <stdio.h>
int n, m, sx, sy, minimum;
int mp[21][21]; // @array
int dx[4] = {-1, 0, 0, 1}, dy[4] = {0, -1, 1, 0}; // @throw
void dfs(int x, int y, int k) {
    if (k > 10) return; // @limit
    for (int i = 0; i < 4; i++) { // @throw
        int nx = x + dx[i], ny = y + dy[i]; // @slide throw
        if (nx <= 0 || nx > n) continue; // @edge top bottom
        if (ny <= 0 || ny > m) continue; // @edge left right
        if (mp[nx][ny] == 1) continue; // @slide start
        while (nx > 0 && nx <= n // @edge top bottom
            && ny > 0 && ny <= m // @edge left right
            && mp[nx][ny] != 1 && mp[nx][ny] != 3) // @slide edge start
            nx += dx[i], ny += dy[i]; // @slide throw
        if (nx >= 1 && nx <= n // @edge top bottom
            && ny >= 1 && ny <= m) { // @edge left right
            if (mp[nx][ny] == 3 && k < minimum) minimum = k; // @slide limit
            if (mp[nx][ny] == 1) { // @slide start goal
                mp[nx][ny] = 0; // @blocks
                dfs(nx - dx[i], ny - dy[i], k + 1); // @slide limit
                mp[nx][ny] = 1; // @blocks
            }
        }
    }
}
int main() {
    while (scanf("%d%d", &m, &n) == 2 && m + n) { // @read
        for (int i = 1; i <= n; i++) // @read
            for (int j = 1; j <= m; j++) { // @read
                scanf("%d", &mp[i][j]); // @read
                if (mp[i][j] == 2) sx = i, sy = j; // @start
            }
        minimum = 20; // @reset limit
        dfs(sx, sy, 1); // @start limit
        printf("%d\n", minimum > 10 ? -1 : minimum); // @print limit
    }
}
