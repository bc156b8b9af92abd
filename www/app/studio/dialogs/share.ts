import { solveAsync } from "../../../engine/index.ts";
import { type Figure, writeFigure } from "../../../model/figure.ts";
import { h, setAttribute } from "../../../ui/dom.ts";
import { button, download } from "../../shell/controls.ts";
import { loadScript } from "../export/scripts.ts";
import { inMode, writeLink } from "../state/link.ts";
import { challengeOf, reachOf, replayOf, writeSnippet } from "../state/share.ts";
import { t } from "../text/index.ts";
import { copyButton } from "../view/controls.ts";
import { showDialog } from "./dialog.ts";

const EMBED_MODES = ["replay", "play", "view", "search"] as const;

const selectAll = (event: FocusEvent): void => (event.target as HTMLInputElement).select();

function linkRow(name: "challenge" | "replay", link: Figure): HTMLElement {
  const { share } = t();
  const address = location.href.split(/[?#]/)[0] + writeLink(link);
  const id = `${name}-link`;
  const label = h(
    "label",
    { for: id },
    h("b", {}, share[name]),
    " ",
    h("span", { class: "muted" }, share[`${name}Help`]),
  );
  const field = h("input", {
    id,
    class: "field",
    type: "text",
    readonly: true,
    value: address,
    onfocus: selectAll,
  });
  return h(
    "div",
    { class: "link-row" },
    label,
    field,
    copyButton(() => address),
  );
}

function embedSection(link: Figure): Node[] {
  const { share } = t();
  const snippet = h("textarea", {
    class: "field fill",
    rows: 6,
    readonly: true,
    "aria-label": share.snippet,
    onfocus: selectAll,
  });
  const preview = h("div", { class: "preview", role: "group", "aria-label": share.preview });
  const fault = h("p", { class: "warning", role: "alert" });

  const choose = (mode: Figure["mode"]): void => {
    const embed = inMode(link, mode);
    snippet.value = writeSnippet(embed);
    preview.replaceChildren(h("curling-board", writeFigure(embed)));
    for (const choice of choices) setAttribute(choice, "aria-pressed", choice.value === mode);
  };
  const choices = EMBED_MODES.map((mode) =>
    h("button", { type: "button", value: mode, onclick: () => choose(mode) }, share.modes[mode]),
  );
  choose(link.mode === "edit" ? "replay" : link.mode);

  const downloadScript = async (): Promise<void> => {
    try {
      if (!globalThis.curlingWidgetSource) await loadScript("widget-source.js");
      download(
        "curling-board.js",
        new Blob([globalThis.curlingWidgetSource ?? ""], { type: "text/javascript" }),
      );
      fault.replaceChildren();
    } catch (error) {
      fault.textContent = (error as Error).message;
    }
  };

  const form = h(
    "div",
    { class: "stack" },
    h("div", { class: "segmented", role: "group", "aria-label": t().tabs.label }, ...choices),
    h("p", { class: "muted" }, share.embedHelp),
    snippet,
    h(
      "div",
      { class: "buttons" },
      copyButton(() => snippet.value),
      button(share.script, downloadScript),
    ),
    fault,
  );
  return [h("h3", {}, share.embed), h("div", { class: "columns" }, form, preview)];
}

/** A replay needs a route: the one on show, or else a shortest one, once that is found. */
function replayRow(shown: Figure, signal: AbortSignal): HTMLElement {
  const row = linkRow("replay", replayOf(shown));
  if (shown.route) return row;
  const status = h("p", { class: "muted", role: "status" }, t().export.searching);
  void solveAsync(shown.board, { limit: Infinity, signal }).then(({ status: found }) => {
    if (found === "solved") status.replaceWith(row);
    else status.textContent = t().share.noReplay;
  });
  return status;
}

export function showShare(shown: Figure): void {
  const { share } = t();
  const reach = reachOf(new URL(location.href));
  showDialog(share.title, "wide", (closed) => [
    linkRow("challenge", challengeOf(shown)),
    replayRow(shown, closed),
    ...(reach === "anyone" ? [] : [h("p", { class: "note" }, share[reach])]),
    ...embedSection(shown),
  ]);
}
