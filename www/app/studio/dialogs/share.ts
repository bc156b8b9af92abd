import type { Figure } from "../../../model/figure.ts";
import type { Snapshot } from "../../../model/session.ts";
import { fromLine } from "../../../model/squares.ts";
import { h, setText } from "../../../ui/dom.ts";
import { stillOf } from "../../../widget/still.ts";
import { copyButton, download, linkButton } from "../../shell/controls.ts";
import { language } from "../../shell/index.ts";
import { fileStem, savePng } from "../export/picture.ts";
import { Preview } from "../export/preview.ts";
import { loadScript } from "../export/scripts.ts";
import { doubtText, workOut } from "../export/working.ts";
import { writeLink } from "../state/link.ts";
import { doubtsOf } from "../state/marking.ts";
import {
  challengeOf,
  embedOf,
  fingerprint,
  liveOf,
  reachOf,
  replayOf,
  usualEmbedMode,
  withRouteOf,
  writeMarkdown,
  writeSnippet,
} from "../state/share.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { segmented } from "../view/controls.ts";
import { showDialog } from "./dialog.ts";

type Output = "challenge" | "replay" | "link" | "snippet" | "markdown";

const addressOf = (figure: Figure): string => location.href.split(/[?#]/)[0] + writeLink(figure);

function outputRow(name: Output, ...below: Node[]) {
  const { share } = t();
  const id = `share-${name}`;
  const onfocus = (): void => field.select();
  const attributes = { id, class: "field", readonly: true, onfocus };
  const field =
    name === "snippet"
      ? h("textarea", { ...attributes, rows: 2, wrap: "off" })
      : h("input", { ...attributes, type: "text" });
  const help = h("span", { class: "muted" }, share[`${name}Help`]);
  const label = h("label", { for: id }, h("b", {}, share[name]), " ", help);
  const copy = copyButton(t().copy, () => field.value);
  return {
    element: h("div", { class: "link-row" }, label, field, copy, ...below),
    field,
    help,
    copy,
  };
}

function scriptButton(): Node[] {
  const fault = h("p", { class: "warning", role: "alert" });
  const save = async (): Promise<void> => {
    try {
      if (!globalThis.curlingWidgetSource) await loadScript("widget-source.js");
      download("curling-board.js", globalThis.curlingWidgetSource ?? "", "text/javascript");
      setText(fault, "");
    } catch (error) {
      setText(fault, (error as Error).message);
    }
  };
  return [linkButton(t().share.script, save), fault];
}

/** A replay needs a route: the one on show, or else a shortest one, once that is found. */
function watchReplay(
  row: ReturnType<typeof outputRow>,
  shown: Figure,
  closed: AbortSignal,
  report: (state: Snapshot) => void,
): void {
  const show = (hasRoute: boolean, doubts: string): void => {
    row.field.hidden = row.copy.hidden = !hasRoute;
    setText(row.help, doubts || t().share.replayHelp);
  };
  show(false, t().doubts.working);
  void workOut(replayOf(shown), closed, (state) => {
    show("moves" in state && state.moves.length > 0, doubtText(state));
    report(state);
  });
}

function build(studio: Studio, shown: Figure, closed: AbortSignal): Node[] {
  const { share } = t();
  const board = fromLine(shown.board);
  let mode = usualEmbedMode(shown);
  let pictureName = "";
  let replayed: Snapshot | undefined;

  const savePicture = (): void =>
    preview.state && savePng(pictureName, stillOf(preview.state, language()).drawing);
  const picture = linkButton(share.picture, savePicture);
  const rows = {
    challenge: outputRow("challenge"),
    replay: outputRow("replay"),
    link: outputRow("link"),
    snippet: outputRow("snippet", ...scriptButton()),
    markdown: outputRow("markdown", picture),
  };
  const secret = h("input", { type: "checkbox", checked: shown.spoilers === "none" });
  rows.challenge.element.append(h("label", { class: "check" }, secret, share.secret));

  const render = (): void => {
    const { marks, axes } = studio.sheet.figure;
    const marked: Figure = { ...shown, marks, axes, spoilers: secret.checked ? "none" : "auto" };
    const embed = withRouteOf(preview.state, embedOf(marked, mode));
    const link = addressOf(liveOf(embed));
    // Two figures of one article must not share a file.
    pictureName = `${fileStem(board)}-${fingerprint(link)}.png`;
    rows.challenge.field.value = addressOf(challengeOf(marked));
    rows.replay.field.value = addressOf(withRouteOf(replayed, replayOf(marked)));
    rows.link.field.value = link;
    rows.snippet.field.value = writeSnippet(embed);
    rows.markdown.field.value = writeMarkdown(
      share.alt(board.width, board.height),
      pictureName,
      link,
    );
    picture.toggleAttribute("disabled", !preview.state);
  };
  const preview = new Preview(studio, closed, render);
  const choose = (chosen: Figure["mode"]): void => {
    mode = chosen;
    preview.show(embedOf(shown, mode));
  };
  secret.onchange = render;
  const modes = segmented(t().tabs.label, share.modes, mode, choose);
  choose(mode);
  watchReplay(rows.replay, shown, closed, (state) => {
    replayed = state;
    render();
    if (!doubtsOf(state).includes("impossible")) return;
    modes.querySelector("[value=replay]")?.remove();
    if (mode === "replay") modes.querySelector<HTMLElement>("[value=edit]")?.click();
  });

  const reach = reachOf(new URL(location.href));
  const outputs = h(
    "div",
    { class: "stack" },
    modes,
    preview.doubts,
    rows.link.element,
    rows.snippet.element,
    rows.markdown.element,
  );
  return [
    h("div", { class: "columns links" }, rows.challenge.element, rows.replay.element),
    h("p", { class: "note", hidden: reach === "anyone" }, reach === "anyone" ? "" : share[reach]),
    h("h3", {}, share.embed),
    h("div", { class: "columns" }, preview.element, outputs),
  ];
}

export function showShare(studio: Studio, shown: Figure): void {
  showDialog(t().share.title, "wide pinned", (closed) => build(studio, shown, closed));
}
