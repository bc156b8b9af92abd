import { h } from "../../ui/dom.ts";
import { copyButton } from "../shell/controls.ts";
import { language } from "../shell/index.ts";
import { byId } from "./page.ts";
import cpp from "./solution.cpp?raw";
import python from "./solution.py?raw";

/** Enough of C++ and Python to colour these two listings. A group's name is its class. */
const TOKEN = new RegExp(
  [
    /(?<comment>(?:\/\/|# ).*)/,
    /(?<literal>".*?"|<cstdio>|\b(?:\d+|[A-Z]{2,}|True)\b)/,
    /(?<keyword>#include|\b(?:bool|break|const|continue|def|else|enum|for|if|import|in|int|not|return|void|while)\b)/,
    /(?<call>\w+(?=\())/,
    /\w+|\s+|./,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

function highlight(source: string): (Node | string)[] {
  return [...source.matchAll(TOKEN)].map(({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? h("span", { class: kind }, text) : text;
  });
}

function listing(name: string, source: string): HTMLElement {
  const code = h("code", {}, source);
  // Colouring is slow on a phone, and moves nothing, so it waits until the listing is near.
  const near = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      code.replaceChildren(...highlight(source));
      near.disconnect();
    },
    { rootMargin: "1000px" },
  );
  near.observe(code);
  const copy = copyButton(language() === "zh" ? "复制" : "Copy", () => source);
  const heading = h("div", { class: "listing-heading" }, h("h3", {}, name), copy);
  return h("div", { class: "listing" }, heading, h("pre", { tabindex: 0, lang: "en" }, code));
}

export function showListings(): void {
  byId("listings").replaceChildren(listing("C++", cpp), listing("Python", python));
}
