// What the last step did, the counts, and the routes that the search holds.
import type { JSX } from "preact";
import type { Move } from "../../../model/route.ts";
import { boundText } from "../../../picture/scenes/search.ts";
import { thousands } from "../../../picture/tree.ts";
import { Icon } from "../../../ui/icon.tsx";
import type { Text } from "../../text.ts";
import type { SearchProps } from "./props.ts";
import { asideOf, boundHere, describeStep } from "./sentences.ts";

/** More than fit on a line. */
const MOST_ARROWS = 32;

/** A route on one line. When it is too long, its last throws show. */
function Route({ label, moves, text }: { label: string; moves: Move[]; text: Text }): JSX.Element {
  const ways = moves.slice(-MOST_ARROWS).map(({ direction }) => direction);
  const spoken = ways.map((way) => text[way]).join();
  return (
    <>
      <span class="muted">{label}</span>
      <b>{moves.length || "–"}</b>
      <span class="arrows" role="img" aria-label={spoken} aria-hidden={!spoken}>
        {ways.map((way, index) => (
          <Icon key={index} name={way} />
        ))}
      </span>
    </>
  );
}

export function Facts(props: SearchProps): JSX.Element {
  const { state, text } = props;
  const { now, step, bound, ends, furthest, figure } = state;
  const aside = asideOf(props);
  const count = (name: "positions" | "limit" | "bound" | "allowed", value: string): JSX.Element => (
    <p class={name}>
      <span class="muted">{text[name]}</span> <b>{value}</b>
    </p>
  );
  return (
    <div class="facts">
      <p class={`news ${aside ? "" : step.kind}`}>{aside || describeStep(props)}</p>
      <div>
        <p class="step">
          <span class="muted">{text.step}</span> <b>{thousands(now.step)}</b>
          <span class="muted">{ends ? ` / ${thousands(furthest)}` : ` · ${text.endUnknown}`}</span>
        </p>
        <div class="counts">
          {count("positions", thousands(step.positions))}
          {bound ? count("bound", boundHere(state)) : count("limit", boundText(figure.limit))}
          {bound && count("allowed", `${now.allowance}`)}
        </div>
      </div>
      <div class="routes">
        <Route label={text.stack} moves={now.stack} text={text} />
        <Route label={text.best} moves={now.best} text={text} />
      </div>
    </div>
  );
}
