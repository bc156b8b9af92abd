// Boards that keep the solver busy. They are sifted from many, so a better solver finds others.

const SIDE = 64;

/** Seeded drawings: rings, or thick bars, with the stone and the goal anywhere. */
function* drawings() {
  let state = 1;
  const below = (end) => {
    state = (state * 48271) % 2147483647;
    return state % end;
  };
  for (let count = 0; count < 5000; count++) {
    const bars = Array.from({ length: 32 }, (_, at) => {
      const [long, x, y] = [3 + below(30), below(SIDE), below(SIDE)];
      return at % 2 ? [x, y, x + long, y + 3] : [x, y, x + 3, y + long];
    });
    const isBlock = (x, y) =>
      count % 2
        ? Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y) % 3 === 0
        : bars.some(([left, top, right, end]) => x >= left && x < right && y >= top && y < end);
    const cells = Array.from({ length: SIDE ** 2 }, (_, at) =>
      Number(isBlock(at % SIDE, Math.floor(at / SIDE))),
    );
    const stone = below(cells.length);
    cells[stone] = 2;
    cells[(stone + 1 + below(cells.length - 1)) % cells.length] = 3;
    yield cells.join("").match(/.{64}/g).join("/");
  }
}

/** The first board that is unfinished after so many positions, with a verdict that is `wanted`. */
export function slowBoard(solve, maxPositions, wanted = (_verdict) => true) {
  for (const board of drawings()) {
    const verdict = solve(board, { limit: Infinity, maxPositions });
    if (verdict.status === "unfinished" && wanted(verdict)) return board;
  }
  throw new Error("no drawing is slow enough");
}
