// The article's figures are plain <curling-board> tags, with marks and notes, as any author's are.
import { preferredLanguage, withLanguageQuery } from "../shell/language.ts";
import { mountPage } from "../shell/page.tsx";
import "./article.css";
import "./figures.css";
import "./growth.css";
import "./listings.css";
import { showGrowth } from "./growth.ts";
import { showListings } from "./listings.ts";

mountPage({ page: "tutorial", files: { en: "index.html", zh: "zh.html" } });
document.getElementById("no-japanese")?.toggleAttribute("hidden", preferredLanguage() !== "ja");
for (const link of document.querySelectorAll("main a[href^='../']")) {
  link.setAttribute("href", withLanguageQuery(link.getAttribute("href") ?? ""));
}
showListings();
showGrowth();
