// The article drives its figures as any author would: through the element's attributes and
// methods, and the `Curling` global of ../curling-board.js.
import { mountShell } from "../shell/index.ts";
import "./article.css";
import "./figures.css";
import "./listings.css";
import { connectCues } from "./cues.ts";
import { showGrowth } from "./growth.ts";
import { showListings } from "./listings.ts";

mountShell({ page: "tutorial", files: { en: "index.html", zh: "zh.html" } });
connectCues();
showListings();
void showGrowth();
