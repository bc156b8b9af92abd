import type { Direction } from "../../../engine/index.ts";
import type { Game, GameState } from "../../../model/modes/game.ts";
import { endsGame } from "../../../model/route.ts";
import { DIRECTIONS, find, STONE } from "../../../model/squares.ts";
import { button, live } from "../../../ui/controls.ts";
import { h } from "../../../ui/dom.ts";
import { stopButton } from "../../controls/transport.ts";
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
  const { actions } = ui;
  const playable = (): boolean => !endsGame(ui.state.last);
  const begun = (): boolean => ui.state.at > 0;
  const arrows = DIRECTIONS.map((direction) =>
    button(ui, {
      label: () => ui.text[direction],
      icon: () => direction,
      iconOnly: true,
      enabled: playable,
      action: () => actions.model.throw(direction),
    }),
  );
  const part = h(
    "div",
    { part: "status" },
    h(
      "div",
      { class: "lines" },
      live(ui, h("p", { part: "headline" }), () => score(ui)[0]),
      live(ui, h("p", { class: "muted" }), () => score(ui)[1] && `· ${score(ui)[1]}`),
    ),
    live(ui, h("p", { class: "muted message" }), () => standing(ui)),
    h("div", { class: "row arrows" }, ...arrows),
    h(
      "div",
      { class: "row" },
      button(ui, {
        label: () => ui.text.undo,
        icon: () => "undo",
        enabled: begun,
        action: () => actions.model.undo(),
      }),
      button(ui, {
        label: () => ui.text.restart,
        enabled: begun,
        action: () => actions.model.reset(),
      }),
      button(ui, {
        label: () => ui.text.hint,
        class: "primary",
        enabled: playable,
        action: () => actions.model.hint(),
      }),
    ),
    button(ui, {
      label: () =>
        ui.text[ui.state.secret ? "showAnswer" : ui.state.revealed ? "hideRoute" : "showRoute"],
      class: "link",
      // While it is a secret, the button is there whether or not there is a route.
      shown: () => ui.state.secret || ui.state.best.route.length > 0,
      action: () => actions.model.toggleRoute(),
    }),
    stopButton(ui, () => !ui.state.secret),
  );
  ui.bind(() =>
    part.classList.toggle("won", ui.state.last?.outcome === "goal" && !ui.state.revealed),
  );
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
