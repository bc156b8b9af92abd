// Seeded boards for the pages' benchmark, in the one-line form.

/** Numbers from 0 to 1, the same every time. */
function dice() {
  let state = 2024;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const square = (side, cell) =>
  Array.from({ length: side }, () => Array.from({ length: side }, cell));
const oneLine = (rows) => rows.map((cells) => cells.join("")).join("/");

/** A share of blocks, with the stone in the middle and the goal in a corner. */
export function randomBoard(side, blocks) {
  const roll = dice();
  const rows = square(side, () => Number(roll() < blocks));
  rows[side / 2].splice(side / 2 - 1, 3, 0, 2, 0);
  rows[1][1] = 3;
  return oneLine(rows);
}

/** Winding corridors with the goal where two walls meet, which takes several slices to rule out. */
export function maze(side) {
  const roll = dice();
  const rows = square(side, () => 1);
  const carve = (x, y) => {
    rows[y][x] = 0;
    const first = Math.floor(4 * roll());
    for (let turn = first; turn < first + 4; turn++) {
      const [dx, dy] = [[1, 0, -1, 0][turn % 4], [0, 1, 0, -1][turn % 4]];
      const [toX, toY] = [x + 2 * dx, y + 2 * dy];
      if (Math.max(toX, toY) > side - 2 || rows[toY]?.[toX] !== 1) continue;
      rows[y + dy][x + dx] = 0;
      carve(toX, toY);
    }
  };
  carve(1, 1);
  rows[1][1] = 2;
  rows[side - 4][side - 4] = 3;
  return oneLine(rows);
}
