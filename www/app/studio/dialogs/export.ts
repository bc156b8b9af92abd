import { type Board, format, solveAsync } from "../../../engine/index.ts";
import type { Figure } from "../../../model/figure.ts";
import { follow, fromLetters, type Move } from "../../../model/route.ts";
import { fromLine } from "../../../model/squares.ts";
import { h } from "../../../ui/dom.ts";
import { button, download } from "../../shell/controls.ts";
import { makeGif } from "../export/gif.ts";
import { createPicture } from "../export/picture.ts";
import { t } from "../text/index.ts";
import { copyButton } from "../view/controls.ts";
import { showDialog } from "./dialog.ts";

const fileName = ({ width, height }: Board, extension: string): string =>
  `curling-${width}x${height}.${extension}`;

/** The replay's own route, or else a shortest one, even beyond the limit. Empty if there is none. */
async function movesOf({ route }: Figure, board: Board, signal: AbortSignal): Promise<Move[]> {
  if (route) return follow(board, fromLetters(route) ?? []);
  const verdict = await solveAsync(board, { limit: Infinity, signal });
  return verdict.status === "solved" ? follow(board, verdict.route) : [];
}

function textSection(board: Board): HTMLElement {
  const text = format(board);
  const save = (): void =>
    download(fileName(board, "txt"), new Blob([text], { type: "text/plain" }));
  return h(
    "div",
    { class: "stack" },
    h("h3", { id: "export-text" }, t().export.text),
    h(
      "textarea",
      {
        class: "field fill",
        rows: 6,
        readonly: true,
        wrap: "off",
        "aria-labelledby": "export-text",
      },
      text,
    ),
    h(
      "div",
      { class: "buttons" },
      copyButton(() => text),
      button(t().export.download, save),
    ),
  );
}

function pictureSection(link: Figure, board: Board, closed: AbortSignal): HTMLElement {
  const text = t().export;
  const picture = createPicture(board, { longest: 2048, largestSquare: 112 });
  const status = h("p", { class: "muted", role: "status" }, text.searching);
  let moves: Move[] = [];
  let encoding = false;

  const draw = (): void => picture.draw(withRoute.checked ? moves : [], 0);
  const savePng = (): void =>
    picture.canvas.toBlob((png) => png && download(fileName(board, "png"), png));
  const saveGif = async (): Promise<void> => {
    if (encoding) return;
    encoding = true;
    const onProgress = (fraction: number): void =>
      status.replaceChildren(text.encoding(10 * Math.floor(fraction * 10)));
    try {
      download(fileName(board, "gif"), await makeGif(board, moves, { signal: closed, onProgress }));
      status.textContent = text.gifHelp;
    } catch (error) {
      status.textContent = (error as Error).message;
    }
    encoding = false;
  };

  const withRoute = h("input", {
    type: "checkbox",
    checked: link.mode !== "play" || link.route !== "",
    onchange: draw,
  });
  const gif = button(text.gif, saveGif);
  gif.disabled = true;
  draw();
  void movesOf(link, board, closed).then((found) => {
    moves = found;
    gif.disabled = withRoute.disabled = moves.length === 0;
    status.textContent = moves.length > 0 ? text.gifHelp : text.noRoute;
    draw();
  });

  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "heading" },
      h("h3", {}, text.picture),
      h("label", { class: "check" }, withRoute, text.withRoute),
    ),
    picture.canvas,
    status,
    h("div", { class: "buttons" }, button(text.png, savePng), gif),
  );
}

export function showExport(link: Figure): void {
  const board = fromLine(link.board);
  showDialog(t().export.title, "wide export", (closed) => [
    h("div", { class: "columns" }, textSection(board), pictureSection(link, board, closed)),
  ]);
}
