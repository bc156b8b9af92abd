// Drives a figure with no browser: a session, a clock that the test winds, and its events.
import { readFigure } from "../../model/figure.ts";
import { Session } from "../../model/session.ts";
import { sceneOf } from "../../picture/scenes/index.ts";
import { textIn } from "../../widget/text.ts";

export const figureOf = (attributes) => readFigure((name) => attributes[name] ?? null);

export function bench(attributes, solver?) {
  const events = [];
  const session = new Session((name, detail) => events.push({ name, ...detail }), solver);
  session.show(figureOf(attributes));
  return {
    session,
    get model() {
      return session.model;
    },
    get state() {
      return session.snapshot();
    },
    /** What the functions that make sentences take. */
    get ui() {
      return { state: session.snapshot(), text: textIn("en") };
    },
    marks: (kind) => sceneOf(session.snapshot()).marks.filter((mark) => mark.kind === kind),
    events: (name) => events.filter((event) => event.name === name),
    set: (fields) => session.show({ ...session.figure, ...fields }, "at" in fields),
    /** Runs frames of 16 ms. */
    wait(milliseconds) {
      for (let time = 0; time < milliseconds; time += 16) session.model.tick?.(16);
    },
    /** Does all long work, and returns the slices that it took. */
    work() {
      let slices = 0;
      while (session.work()) slices++;
      return slices;
    },
  };
}

/** Whole numbers below `bound`, the same for the same seed. */
export function dice(seed) {
  let state = seed * 2654435761 + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * bound);
  };
}

export function randomBoard(roll, most = 8) {
  const [width, height] = [2 + roll(most - 1), 1 + roll(most)];
  const density = 15 + roll(35);
  const cells = Array.from({ length: width * height }, () => (roll(100) < density ? 1 : 0));
  const stone = roll(cells.length);
  cells[stone] = 2;
  cells[(stone + 1 + roll(cells.length - 1)) % cells.length] = 3;
  return cells
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("/");
}
