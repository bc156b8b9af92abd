// While a list is open, printing gives a worksheet of its boards, and then their answers.
import { type JSX, render } from "preact";
import type { Verdict } from "../../../engine/index.ts";
import { follow } from "../../../model/route.ts";
import { fromLine } from "../../../model/squares.ts";
import { palettes } from "../../../picture/palette.ts";
import { routeScene } from "../../../picture/scenes/route.ts";
import { svgTag } from "../../../picture/svg.ts";
import { elementOf } from "../../../ui/shapes.tsx";
import type { Batch } from "../state/batch.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { fitted } from "./picture.tsx";

/** About twenty pages, and as many of answers. */
const MOST_BOARDS = 120;
const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

/** Inline, because printing does not wait for an image to load. */
function pictureOf(line: string, verdict?: Verdict): JSX.Element {
  const board = fromLine(line);
  const moves = verdict?.status === "solved" ? follow(board, verdict.route) : [];
  const tag = svgTag(fitted(routeScene(board, moves, 0), 640, palettes.light));
  const look = { preserveAspectRatio: "xMinYMin", class: board.height > 12 ? "tall" : "" };
  return elementOf({ ...tag, attributes: { ...tag.attributes, ...look } });
}

function answerOf(verdict: Verdict | undefined, limit: number): string {
  const text = t().worksheet;
  if (!verdict || verdict.status === "unfinished") return text.unsettled(verdict?.atLeast ?? 1);
  if (verdict.status === "impossible") return t().noRoute;
  if (verdict.status === "none-within-limit") return text.noneWithin(limit);
  return `${t().throws(verdict.throws)}: ${verdict.route.map((way) => ARROWS[way]).join(" ")}`;
}

function Worksheet({ batch }: { batch: Batch }): JSX.Element {
  const text = t().worksheet;
  const printed = batch.boards.slice(0, MOST_BOARDS);
  return (
    <>
      <header>
        <h2>Curling 2.0</h2>
        <span class="blank">{text.name}</span>
      </header>
      <p>
        {text.rules} {text.task(batch.limit)}{" "}
        {printed.length < batch.boards.length && text.first(printed.length, batch.boards.length)}
      </p>
      {printed.map(({ board, limit }, index) => (
        <figure key={index}>
          <b>{index + 1}</b> {batch.limit === undefined && limit < Infinity && text.limit(limit)}
          {pictureOf(board)}
          <span class="blank">{text.throws}</span>
          <span class="blank">{text.route}</span>
        </figure>
      ))}
      <h2 class="key">{text.key}</h2>
      {printed.map(({ board, limit }, index) => (
        <figure key={index}>
          <b>{index + 1}</b>
          {pictureOf(board, batch.verdicts[index])}
          <figcaption>{answerOf(batch.verdicts[index], limit)}</figcaption>
        </figure>
      ))}
    </>
  );
}

export function listenForPrint(studio: Studio): void {
  const paper = document.createElement("div");
  paper.className = "worksheet";
  document.body.prepend(paper);
  addEventListener("beforeprint", () =>
    render(studio.batch && <Worksheet batch={studio.batch} />, paper),
  );
  addEventListener("afterprint", () => render(null, paper));
}
