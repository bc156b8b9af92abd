// One wrong board: what really happens on it, or what a program with the named mistake believes.
import type { JSX } from "preact";
import type { Belief, Example, Outcome } from "../../engine/check.ts";
import { type Board, format, type Square } from "../../engine/index.ts";
import { oneLine, same } from "../../model/squares.ts";
import { CopyButton } from "../shell/handing.tsx";
import { addressOf } from "../shell/header.tsx";
import type { Kept } from "./hooks.ts";
import { t } from "./text/index.ts";

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "curling-board": Record<string, unknown>;
    }
  }
}

/** A step that is past the end of any search, which stands for its end. */
const LAST_STEP = 9_999_999;

interface WrongBoardProps {
  boards: readonly Board[];
  outcome: Outcome;
  choice: Kept;
}

export function WrongBoard({ boards, outcome, choice }: WrongBoardProps): JSX.Element {
  const { examples, wrong, diagnosis } = outcome;
  const example = examples.find(({ index }) => `${index}` === choice.text) ?? examples[0];
  const { index, expected, got, belief } = example;
  const board = oneLine(boards[index]);
  // The program may keep something from any earlier board, unless its mistake is known not to.
  const needsEarlier = index > 0 && !diagnosis?.failsAlone;
  const nameOf = ({ index }: Example): string =>
    `${t().board(index + 1)} (${boards[index].width} × ${boards[index].height})`;

  return (
    <section class="card columns">
      <div class="stack">
        <label class="row">
          {wrong > examples.length ? t().smallestOnly(examples.length) : t().wrongBoard}
          <select
            class="field"
            value={index}
            onChange={(event) => choice.set(event.currentTarget.value)}
          >
            {examples.map((each) => (
              <option key={each.index} value={each.index}>
                {nameOf(each)}
              </option>
            ))}
          </select>
        </label>
        <div class="row">
          <h3 class="good">
            {t().rightAnswer} <b>{expected}</b>
          </h3>
          <h3 class="bad">
            {t().yourAnswer} <b>{got}</b>
          </h3>
        </div>
        <div class="stack story" key={index}>
          {belief && believedFigure(belief)}
          {(belief ? believedStory(board, belief) : trueStory(example)).map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
        <div class="row">
          <CopyButton text={() => format(boards.slice(needsEarlier ? 0 : index, index + 1))}>
            {needsEarlier ? t().copyUpToHere : t().copyBoard}
          </CopyButton>
          <a href={`${addressOf("board", "check")}#board=${board}`}>{t().openBoard}</a>
        </div>
        {needsEarlier && <p class="muted">{t().whyEarlier}</p>}
      </div>
      <div class="stack truth" key={`${index} ${!belief}`}>
        {trueFigure(board, example)}
      </div>
    </section>
  );
}

/** The search that finds no such win as the program claims, or else the shortest route. */
function trueFigure(board: string, { truth, route, belief }: Example): JSX.Element {
  const { kind, value } = truth.data;
  // Beside a believed route, the right one says more than a search.
  return kind === "noWin" && !(belief && route.length > 0) ? (
    <>
      <h3>{t().trueSearch(value.throws)}</h3>
      <curling-board
        class="search"
        board={board}
        mode="search"
        limit={value.throws}
        at={LAST_STEP}
        tree
      />
    </>
  ) : (
    <>
      <h3>{t().realRules}</h3>
      <curling-board board={board} route={kind === "noWin" ? route : value} autoplay />
    </>
  );
}

/** The figure plays only by the real rules, so the throws of wrong ones are drawn as marks. */
function believedFigure({ board, route, missing, flaw }: Belief): JSX.Element {
  const at = ({ x, y }: Square): string => `${x},${y}`;
  const throws = flaw?.kind === "neverMade" ? [...route, flaw.slide] : route;
  const end = ({ from, to, broken }: Belief["route"][number]): Square =>
    broken && same(from, to) ? broken : to;
  const marks = [
    ...throws.map((slide) => `${at(slide.from)}>${at(end(slide))}`),
    ...missing.map(at),
    ...(flaw ? [`${at(end(flaw.slide))}:✕`] : []),
  ];
  return <curling-board board={board} mode="view" marks={marks.join(" ")} controls="none" />;
}

function trueStory({ truth, route }: Example): string[] {
  const isRouteUntold = truth.data.kind === "noWin" && route.length > 0;
  return [...t().truth(truth), ...(isRouteUntold ? [t().shortest(route)] : [])];
}

function believedStory(real: string, { board, route, missing, flaw }: Belief): string[] {
  const words = t().belief;
  const differs = missing.length > 0 ? words.missing : words.otherBoard;
  const directions = route.map((slide) => slide.direction);
  const sentences = board === real ? [] : [differs];
  sentences.push(route.at(-1)?.wins ? words.believes(directions) : words.findsNone);
  if (flaw) sentences.push(words.flaws[flaw.kind](flaw.number));
  return sentences;
}
