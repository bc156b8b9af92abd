// The article's figures are plain <curling-board> tags, with marks and notes, as any author's are.
import { mountShell } from "../shell/index.ts";
import { preferredLanguage } from "../shell/language.ts";
import "./article.css";
import "./figures.css";
import "./growth.css";
import "./listings.css";
import { showGrowth } from "./growth.ts";
import { showListings } from "./listings.ts";

mountShell({ page: "tutorial", files: { en: "index.html", zh: "zh.html" } });
document.getElementById("no-japanese")?.toggleAttribute("hidden", preferredLanguage() !== "ja");
showListings();
showGrowth();
