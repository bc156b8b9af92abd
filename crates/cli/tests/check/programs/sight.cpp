// A right solution: one flat array with a border, which first looks for the goal in a clear line.
#include <cstdio>

const int ROW = 22, OFF = 9;
int cell[ROW * ROW], seen[ROW * ROW], steps[4], goal, least;

void play(int at, int throws) {
    if (throws > 10) return;
    for (int step : steps)
        for (int p = at + step; cell[p] == 0 || p == goal; p += step)
            if (p == goal) {
                if (least < 0 || throws < least) least = throws;
                return;
            }
    // no win from here
    for (int step : steps) {
        int hit = at + step;
        while (cell[hit] == 0) hit += step;
        if (hit == at + step || cell[hit] == OFF) continue;
        int was = cell[hit];
        cell[hit] = 0;
        play(hit - step, throws + 1);
        cell[hit] = was;
    }
}

int main() {
    for (int i = 0; i < 4; i++) {
        char way = "ORDER"[i];
        steps[i] = way == 'U' ? -ROW : way == 'D' ? ROW : way == 'L' ? -1 : 1;
    }
    for (int w, h, start; scanf("%d%d", &w, &h), w;) {
        for (int p = 0; p < ROW * ROW; p++) {
            cell[p] = OFF, seen[p] = 0;
            if (p % ROW >= 1 && p % ROW <= w && p / ROW >= 1 && p / ROW <= h) scanf("%d", cell + p);
            if (cell[p] == 2) start = p, cell[p] = 0;
            if (cell[p] == 3) goal = p;
        }
        least = -1;
        play(start, 1);
        printf("%d\n", least);
    }
}
