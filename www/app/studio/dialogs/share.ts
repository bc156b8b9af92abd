import { h } from "../../../ui/dom.ts";
import { button, download } from "../../shell/controls.ts";
import { loadScript } from "../export/scripts.ts";
import { type Link, reachOf, writeLink } from "../state/link.ts";
import { type Embed, embedAttributes, embedModes, writeSnippet } from "../state/snippet.ts";
import { t } from "../text/index.ts";
import { copyButton } from "../view/controls.ts";
import { showDialog } from "./dialog.ts";

const selectAll = (event: FocusEvent): void => (event.target as HTMLInputElement).select();

function linkRow(name: "challenge" | "replay", link: Link): HTMLElement {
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

function embedSection(link: Link): Node[] {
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

  const choose = (mode: Embed["mode"]): void => {
    const embed = { ...link, mode };
    snippet.value = writeSnippet(embed);
    preview.replaceChildren(h("curling-board", embedAttributes(embed)));
    for (const choice of choices) choice.ariaPressed = `${choice.value === mode}`;
  };
  const choices = embedModes.map((mode) =>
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

export function showShare(link: Link): void {
  const { share } = t();
  const reach = reachOf(new URL(location.href));
  showDialog(share.title, "wide", () => [
    linkRow("challenge", { ...link, mode: "play" }),
    linkRow("replay", { ...link, mode: "replay" }),
    ...(reach === "anyone" ? [] : [h("p", { class: "note" }, share[reach])]),
    ...embedSection(link),
  ]);
}
