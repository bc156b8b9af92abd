// Beside Watch the search: which search to watch, how the three compare, and how to read the picture.
import type { JSX } from "preact";
import { STRATEGIES } from "../../../engine/trace.ts";
import type { Figure } from "../../../model/figure.ts";
import { fromLetters } from "../../../model/route.ts";
import { thousands } from "../../../picture/tree.ts";
import { LimitSelect } from "../../../widget/controls/limit.tsx";
import { textIn } from "../../../widget/text.ts";
import { language } from "../../shell/language.ts";
import type { Studio } from "../state/studio.ts";
import { Legend } from "./legend.tsx";
import { type Race, useRace } from "./race.ts";
import { words } from "./words.ts";

interface ChoiceProps {
  figure: Figure;
  choose(change: Partial<Figure>): void;
}

const ARROWS: Record<string, string> = { U: "↑", D: "↓", L: "←", R: "→" };

function ordersOf(letters: string): string[] {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) =>
    ordersOf(letters.replace(first, "")).map((rest) => first + rest),
  );
}

function resultOf({ moments, running }: Race, limit: number): string {
  const text = words();
  if (running) return text.counting;
  if (moments.some(({ event }) => event !== "done")) return text.unfinished;
  const throws = moments[0].best.length;
  if (throws > 0) return text.allFind(throws);
  return limit < Infinity ? text.noneWithin : text.noneAtAll;
}

function Strategies({ figure, choose }: ChoiceProps): JSX.Element {
  const text = words();
  const race = useRace(figure);
  const most = Math.max(...race.moments.map(({ positions }) => positions));
  return (
    <fieldset class="strategies">
      <legend>{text.compare}</legend>
      {STRATEGIES.map((strategy, index) => {
        const moment = race.moments.at(index);
        return (
          <label key={strategy}>
            <input
              type="radio"
              name="strategy"
              checked={strategy === figure.strategy}
              onChange={() => choose({ strategy })}
            />
            <b>{text.names[strategy]}</b>
            <span class="bar" style={{ "--share": moment ? moment.positions / most : 0 }} />
            <span class="tried">
              {moment && thousands(moment.positions) + (moment.event === "done" ? "" : "+")}
            </span>
          </label>
        );
      })}
      <p class="muted">
        {text.notes[figure.strategy]} <span role="status">{resultOf(race, figure.limit)}</span>
      </p>
    </fieldset>
  );
}

function OrderSelect({ figure, choose }: ChoiceProps): JSX.Element {
  const text = textIn(language());
  const spoken = (order: string): string => `${fromLetters(order).map((way) => text[way])}`;
  return (
    <label>
      {words().order}
      <select
        class="field"
        value={figure.order}
        onInput={({ currentTarget }) => choose({ order: currentTarget.value })}
      >
        {ordersOf("UDLR").map((order) => (
          <option key={order} value={order} aria-label={spoken(order)}>
            {[...order].map((letter) => ARROWS[letter]).join(" ")}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SearchPanel({ studio: { figure, session } }: { studio: Studio }): JSX.Element {
  const choose = (change: Partial<Figure>): void => session.write({ ...change, at: null });
  return (
    <section class="search-panel" aria-label={words().panel}>
      <div>
        <Strategies figure={figure} choose={choose} />
        <div class="search-settings">
          <OrderSelect figure={figure} choose={choose} />
          <LimitSelect
            text={textIn(language())}
            limit={figure.limit}
            onChange={(limit) => choose({ limit })}
          />
        </div>
      </div>
      <Legend strategy={figure.strategy} folds={!session.stateOf("search")?.small} />
    </section>
  );
}
