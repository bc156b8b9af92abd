import { type Board, format } from "../../../engine/index.ts";
import type { Figure } from "../../../model/figure.ts";
import { fromLine } from "../../../model/squares.ts";
import { h, setText } from "../../../ui/dom.ts";
import { MOST_FRAMES, type Still, stillOf } from "../../../widget/still.ts";
import { button, copyButton, download } from "../../shell/controls.ts";
import { language } from "../../shell/index.ts";
import { makeGif } from "../export/gif.ts";
import { fileStem, paintOn, savePng } from "../export/picture.ts";
import { Preview } from "../export/preview.ts";
import { type Look, looksOf, pictureOf } from "../state/share.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { segmented } from "../view/controls.ts";
import { showDialog } from "./dialog.ts";

function textSection(board: Board): HTMLElement[] {
  const text = format(board);
  const save = (): void => download(`${fileStem(board)}.txt`, text);
  const attributes = { rows: 4, readonly: true, wrap: "off", "aria-labelledby": "export-text" };
  const copy = copyButton(t().copy, () => text);
  return [
    h("h3", { id: "export-text" }, t().export.text),
    h("textarea", { class: "field fill", ...attributes }, text),
    h("div", { class: "buttons" }, copy, button(t().export.download, save)),
  ];
}

function gifButton(preview: Preview, status: HTMLElement, signal: AbortSignal): HTMLButtonElement {
  let encoding = false;
  const onProgress = (fraction: number): void =>
    setText(status, t().export.encoding(10 * Math.floor(fraction * 10)));
  return button(t().export.gif, async () => {
    const { state } = preview;
    if (encoding || !state || !("moves" in state)) return;
    encoding = true;
    try {
      download(`${fileStem(state.board)}.gif`, await makeGif(state, { signal, onProgress }));
      setText(status, "");
    } catch (error) {
      setText(status, (error as Error).message);
    }
    encoding = false;
  });
}

function build(studio: Studio, shown: Figure, closed: AbortSignal): Node[] {
  const text = t().export;
  const board = fromLine(shown.board);
  let look: Look = "shown";
  let still: Still | undefined;
  /** A strip or a tree. The preview stays one board, which is easier to point at. */
  const whole = h("canvas", { class: "whole", role: "img", "aria-label": text.picture });
  const status = h("p", { class: "muted", role: "status" });

  const preview = new Preview(studio, closed, () => {
    const { state } = preview;
    const moves = state && "moves" in state ? state.moves : [];
    const isTooLong = look === "strip" && moves.length > MOST_FRAMES;
    still = state && !isTooLong ? stillOf(state, language(), look === "strip") : undefined;
    setText(status, isTooLong ? text.tooLong(MOST_FRAMES) : "");
    svg.disabled = png.disabled = !still;
    gif.disabled = moves.length === 0;
    whole.hidden = !still || !(look === "strip" || state?.figure.tree);
    if (still && !whole.hidden) paintOn(whole, still.drawing, 1);
  });
  const name = (): string => fileStem(board) + (look === "strip" ? "-strip" : "");
  const saveSvg = (): void => still && download(`${name()}.svg`, still.svg, "image/svg+xml");
  const svg = button(text.svg, saveSvg);
  const png = button(text.png, () => still && savePng(`${name()}.png`, still.drawing));
  const gif = gifButton(preview, status, closed);
  const choose = (chosen: Look): void => {
    look = chosen;
    preview.show(pictureOf(shown, look));
  };
  const looks = Object.fromEntries(looksOf(shown).map((each) => [each, text.looks[each]]));
  choose(look);

  const outputs = h(
    "div",
    { class: "stack" },
    segmented(text.picture, looks as Record<Look, string>, look, choose),
    whole,
    preview.doubts,
    h("div", { class: "buttons" }, svg, png, gif),
    status,
    ...textSection(board),
  );
  return [h("div", { class: "columns" }, preview.element, outputs)];
}

export function showExport(studio: Studio, shown: Figure): void {
  showDialog(t().export.title, "wide pinned", (closed) => build(studio, shown, closed));
}
