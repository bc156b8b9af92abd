// The scene of a snapshot, in any mode.
import type { AuthorMark } from "../../model/marks.ts";
import type { Snapshot } from "../../model/session.ts";
import { between, beyond, find, STONE } from "../../model/squares.ts";
import type { Mark, Scene } from "../scene.ts";
import { changeMarks, reasonMarks } from "./advice.ts";
import { routeScene } from "./route.ts";
import { searchScene } from "./search.ts";

const around = (under: Mark[], scene: Scene, over: Mark[]): Scene => ({
  ...scene,
  marks: [...under, ...scene.marks, ...over],
});

export function authorMark({ at, to, label }: AuthorMark): Mark {
  if (!to) return { kind: label ? "tag" : "ring", at, tone: "pen", text: label };
  // Clear of what stands on the square that it starts from.
  const length = Math.hypot(to.x - at.x, to.y - at.y);
  const [tail, head] = [between(at, to, 0.36 / length), between(to, at, 0.2 / length)];
  return { kind: "arrow", at: tail, to: head, tone: "pen" };
}

function modeScene(state: Snapshot): Scene {
  const { board } = state;
  switch (state.mode) {
    case "view":
      return routeScene(board, state.moves, state.at);
    case "replay":
      return routeScene(board, state.moves, state.time);
    case "search":
      return searchScene(board, state);
    case "play": {
      // Only the trail: nothing dotted gives away where a throw will end.
      const { moves, time, revealed, hinted, position } = state;
      const scene = routeScene(board, moves, time, { ahead: revealed, numbered: revealed });
      if (!hinted) return scene;
      const stone = find(position, STONE);
      const [at, to] = [0.48, 1.1].map((far) => beyond(stone, hinted, far));
      return around([], scene, [{ kind: "arrow", at, to, tone: "pen" }]);
    }
    case "edit": {
      const { moves, time, advice } = state;
      // Advice is about the drawing, so it gives way while the replay shows another position.
      if (!advice || time > 0) return routeScene(board, moves, time);
      const scene = routeScene(board, moves, time, { numbered: false });
      return around(reasonMarks(advice), scene, changeMarks(advice, moves));
    }
  }
}

export function sceneOf(state: Snapshot): Scene {
  const { marks, cursor, figure } = state;
  const over = marks.map(authorMark);
  if (cursor) over.push({ kind: "ring", at: cursor, tone: "text" });
  return { ...around([], modeScene(state), over), axes: figure.axes };
}
