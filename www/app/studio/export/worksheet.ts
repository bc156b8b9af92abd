// While a list is open, printing gives a worksheet of its boards, and then their answers.
import type { Board, Verdict } from "../../../engine/index.ts";
import { follow } from "../../../model/route.ts";
import { palettes } from "../../../picture/palette.ts";
import { routeScene } from "../../../picture/scenes/route.ts";
import { svgTag, writeTag } from "../../../picture/svg.ts";
import { h } from "../../../ui/dom.ts";
import type { Batch } from "../state/batch.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { fitted } from "./picture.ts";

/** About twenty pages, and ten of answers. */
const MOST_BOARDS = 120;
const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

/** Inline, because printing does not wait for an image to load. */
function pictureOf(board: Board, verdict?: Verdict): Element {
  const moves = verdict?.status === "solved" ? follow(board, verdict.route) : [];
  const drawing = fitted(routeScene(board, moves, 0), 640, palettes.light);
  const tag = svgTag(drawing);
  const attributes = { ...tag.attributes, preserveAspectRatio: "xMinYMin" };
  const source = writeTag({ ...tag, attributes });
  return new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
}

function answerOf(verdict: Verdict | undefined, limit: number): string {
  const text = t().worksheet;
  if (!verdict || verdict.status === "unfinished") return text.unsettled(verdict?.atLeast ?? 1);
  if (verdict.status === "impossible") return t().noRoute;
  if (verdict.status === "none-within-limit") return text.noneWithin(limit);
  return `${t().throws(verdict.throws)}: ${verdict.route.map((way) => ARROWS[way]).join(" ")}`;
}

function createWorksheet({ boards, verdicts, limit }: Batch): HTMLElement {
  const text = t().worksheet;
  const printed = boards.slice(0, MOST_BOARDS);
  const figures = (parts: (board: Board, index: number) => Node[]): HTMLElement =>
    h(
      "div",
      { class: "boards" },
      ...printed.map((board, index) =>
        h(
          "figure",
          { class: board.height > 12 && "tall" },
          h("b", {}, `${index + 1}`),
          ...parts(board, index),
        ),
      ),
    );
  const blank = (label: string): HTMLElement => h("span", { class: "blank" }, label);
  const questions = h(
    "section",
    {},
    h("header", {}, h("h2", {}, "Curling 2.0"), blank(text.name)),
    h("p", {}, `${text.rules} ${text.task(limit)}`),
    printed.length < boards.length ? h("p", {}, text.first(printed.length, boards.length)) : "",
    figures((board) => [
      pictureOf(board),
      h("figcaption", {}, blank(text.throws), blank(text.route)),
    ]),
  );
  const answers = h(
    "section",
    { class: "key" },
    h("h2", {}, text.key),
    figures((board, index) => [
      pictureOf(board, verdicts[index]),
      h("figcaption", {}, answerOf(verdicts[index], limit)),
    ]),
  );
  return h("div", { class: "worksheet" }, questions, answers);
}

export function listenForPrint(studio: Studio): void {
  const remove = (): void => {
    document.querySelector(".worksheet")?.remove();
    document.body.classList.remove("printing");
  };
  addEventListener("beforeprint", () => {
    remove();
    if (!studio.batch) return;
    document.body.append(createWorksheet(studio.batch));
    document.body.classList.add("printing");
  });
  addEventListener("afterprint", remove);
}
