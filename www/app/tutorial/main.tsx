// The article's figures are plain <curling-board> tags, with notes and listings, as any author's are.
import { render } from "preact";
import { CopyButton } from "../shell/handing.tsx";
import { language, preferredLanguage, withLanguageQuery } from "../shell/language.ts";
import { mountPage } from "../shell/page.tsx";
import "./article.css";
import "./figures.css";
import "./growth.css";
import "./listings.css";
import { Growth } from "./growth.tsx";

mountPage({ page: "tutorial", files: { en: "index.html", zh: "zh.html" } });
document.getElementById("no-japanese")?.toggleAttribute("hidden", preferredLanguage() !== "ja");
for (const link of document.querySelectorAll("main a[href^='../']")) {
  link.setAttribute("href", withLanguageQuery(link.getAttribute("href") ?? ""));
}

for (const program of document.querySelectorAll(".program")) {
  const code = program.querySelector("pre") as HTMLElement;
  // So that the keys can scroll it sideways.
  code.tabIndex = 0;
  const label = language() === "zh" ? "复制" : "Copy";
  const copy = <CopyButton text={() => code.textContent ?? ""}>{label}</CopyButton>;
  render(copy, program.appendChild(document.createElement("div")));
}

const figure = document.getElementById("growth") as HTMLElement;
render(<Growth figure={figure} />, document.querySelector(".growth") as HTMLElement);
