import type { JSX } from "preact";
import type { Direction } from "../../../engine/index.ts";
import type { Game, GameState } from "../../../model/modes/game.ts";
import { endsGame } from "../../../model/route.ts";
import { DIRECTIONS, find, STONE } from "../../../model/squares.ts";
import { Button } from "../../../ui/button.tsx";
import { StopButton, ZoomButton } from "../../controls/buttons.tsx";
import { Status } from "../../controls/status.tsx";
import { sentences } from "../../describe.ts";
import type { Props, View } from "../../view.ts";
import { gameNews, score, standing } from "./sentences.ts";

const SWIPE_PIXELS = 24;

function mainDirection(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

function Controls(props: Props<GameState, Game>): JSX.Element {
  const { state, model: game, text } = props;
  const { last, at, secret, revealed, best } = state;
  const playable = !endsGame(last);
  const isLost = last?.outcome === "fell" && !revealed;
  const routeWord = revealed ? text.hideRoute : text.showRoute;
  return (
    <div part="controls">
      <div class="row directions">
        {DIRECTIONS.map((direction) => (
          <Button
            key={direction}
            icon={direction}
            label={text[direction]}
            enabled={playable}
            onClick={() => game.throw(direction)}
          />
        ))}
        <ZoomButton {...props} />
      </div>
      <div class="row">
        <Button
          class={isLost ? "primary" : ""}
          icon="undo"
          enabled={at > 0}
          onClick={() => game.undo()}
        >
          {text.undo}
        </Button>
        <Button enabled={at > 0} onClick={() => game.reset()}>
          {text.restart}
        </Button>
        <Button enabled={playable} onClick={() => game.hint()}>
          {text.hint}
        </Button>
      </div>
      {/* While it is a secret, the button is there whether or not there is a route. */}
      {(secret || best.route.length > 0) && (
        <Button class="link" onClick={() => game.toggleRoute()}>
          {secret ? text.showAnswer : routeWord}
        </Button>
      )}
    </div>
  );
}

function Below(props: Props<GameState, Game>): JSX.Element {
  const { last, revealed, secret } = props.state;
  const [count, measure] = score(props);
  const isWon = last?.outcome === "goal" && !revealed;
  return (
    <>
      <Status headline={count}>
        <p class="muted">
          {measure} {!secret && <StopButton {...props} />}
        </p>
        <p class={isWon ? "message won" : "message muted"}>{standing(props)}</p>
      </Status>
      <Controls {...props} />
    </>
  );
}

export const playView: View<GameState, Game> = {
  Below,
  keys: ({ text }) => sentences(text.playKeys, text.readKeys),
  news: gameNews,
  key({ key, direction, repeat }, game) {
    if (direction) {
      // A key that is held a moment too long must not throw the game away.
      if (!repeat) game.throw(direction);
    } else if (["z", "undo", "backspace"].includes(key)) game.undo();
    else if (key === "r") game.reset();
    else if (key === "h") game.hint();
    else return false;
    return true;
  },
  press: (point, game) => ({
    end(dx, dy) {
      const stone = find(game.snapshot().position, STONE);
      const [across, down] = [Math.round(point.x) - stone.x, Math.round(point.y) - stone.y];
      const isInLine = (across === 0) !== (down === 0);
      if (Math.hypot(dx, dy) >= SWIPE_PIXELS) game.throw(mainDirection(dx, dy));
      else if (isInLine) game.throw(mainDirection(across, down));
    },
  }),
};
