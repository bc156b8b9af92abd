// Puts programs into a page as it is built, so that the page shows the very files that are tested.
import { readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import highlighter from "highlight.js/lib/common";

const EMPTY_LISTING = /<code data-file="([^"]+)"><\/code>/g;

/** Fills each `<code data-file="…">` with that file, coloured. The path starts at the page's folder. */
export function withListings(html: string, pagePath: string): string {
  return html.replace(EMPTY_LISTING, (_, file: string) => {
    const source = readFileSync(join(dirname(pagePath), file), "utf8");
    const { value } = highlighter.highlight(source, { language: extname(file).slice(1) });
    return `<code lang="en">${value}</code>`;
  });
}
