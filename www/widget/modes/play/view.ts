import type { Direction } from "../../../engine/index.ts";
import type { Game, GameState } from "../../../model/modes/game.ts";
import { endsGame } from "../../../model/route.ts";
import { DIRECTIONS, find, STONE } from "../../../model/squares.ts";
import { button, live } from "../../../ui/controls.ts";
import { h } from "../../../ui/dom.ts";
import { iconButton, stopButton, wordButton, zoomButton } from "../../controls/buttons.ts";
import { sentences } from "../../describe.ts";
import type { Ui, View } from "../../ui.ts";
import { gameNews, score, standing } from "./sentences.ts";

const SWIPE_PIXELS = 24;

function mainDirection(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

/** Throws against the best, how it stands, and the buttons. */
function card(ui: Ui<GameState, Game>): HTMLElement {
  // Asked for each time, since a new board has a new game.
  const game = (): Game => ui.actions.model;
  const playable = (): boolean => !endsGame(ui.state.last);
  const begun = (): boolean => ui.state.at > 0;
  const arrows = DIRECTIONS.map((direction) =>
    iconButton(ui, direction, { enabled: playable, action: () => game().throw(direction) }),
  );
  const helps = [
    wordButton(ui, "undo", { icon: () => "undo", enabled: begun, action: () => game().undo() }),
    wordButton(ui, "restart", { enabled: begun, action: () => game().reset() }),
    wordButton(ui, "hint", { class: "primary", enabled: playable, action: () => game().hint() }),
  ];
  const count = live(ui, h("p", { part: "headline" }), () => score(ui)[0]);
  const measure = live(ui, h("p", { class: "muted" }), () => score(ui)[1]);
  const part = h(
    "div",
    { part: "status" },
    h("div", { class: "lines" }, count, measure),
    live(ui, h("p", { class: "muted message" }), () => standing(ui)),
    h("div", { class: "row arrows" }, ...arrows, zoomButton(ui)),
    h("div", { class: "row" }, ...helps),
    button(ui, {
      label: () =>
        ui.text[ui.state.secret ? "showAnswer" : ui.state.revealed ? "hideRoute" : "showRoute"],
      class: "link",
      // While it is a secret, the button is there whether or not there is a route.
      shown: () => ui.state.secret || ui.state.best.route.length > 0,
      action: () => game().toggleRoute(),
    }),
    stopButton(ui, () => !ui.state.secret),
  );
  const showsWin = (): boolean => ui.state.last?.outcome === "goal" && !ui.state.revealed;
  ui.bind(() => part.classList.toggle("won", showsWin()));
  return part;
}

export function playView(ui: Ui<GameState, Game>): View {
  const { actions } = ui;
  return {
    below: [card(ui)],
    keys: () => sentences(ui.text.playKeys, ui.text.readKeys),
    news: () => gameNews(ui),
    key({ key, direction, repeat }) {
      const game = actions.model;
      // A key that is held a moment too long must not throw the game away.
      if (direction) repeat || game.throw(direction);
      else if (["z", "undo", "backspace"].includes(key)) game.undo();
      else if (key === "r") game.reset();
      else if (key === "h") game.hint();
      else return false;
      return true;
    },
    press: (point) => ({
      end(dx, dy) {
        const stone = find(ui.state.position, STONE);
        const [across, down] = [Math.round(point.x) - stone.x, Math.round(point.y) - stone.y];
        if (Math.hypot(dx, dy) >= SWIPE_PIXELS) actions.model.throw(mainDirection(dx, dy));
        else if ((across === 0) !== (down === 0)) actions.model.throw(mainDirection(across, down));
      },
    }),
  };
}
