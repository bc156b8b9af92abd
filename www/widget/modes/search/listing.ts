// The code beside a search, and its lines that are running.
import { type Listing, markedLines, readListing } from "../../../model/lines.ts";
import type { SearchState } from "../../../model/modes/search.ts";
import type { Telling } from "../../describe.ts";
import { asideOf } from "./sentences.ts";

/** The first and the last of some lines that follow each other, counted from 1. */
export type Run = [first: number, last: number];

/** Written as an author would write a listing: lines, and the `data-lines` that mark them. */
function pseudocode({ state, text: { code } }: Telling): Listing {
  const { strategy, order } = state.figure;
  const head = "search(throws):";
  const loop = (onGoal: string): string[] => [
    `  for ${code.direction} in ${[...order].join(" ")}:`,
    `    if ${code.fails}: continue`,
    `    if ${code.goal}: ${onGoal}`,
    `    ${code.break}`,
    "    search(throws + 1)",
    `    ${code.restore}`,
  ];
  const goOn = loop(`${code.keep}; continue`);
  switch (strategy) {
    case "plain":
      return readListing(
        [head, "  if throws = limit: return", ...goOn],
        "1 start; 2 cut; 4 blocked fell; 5 goal; 6-7 stopped; 8 back",
      );
    case "pruned":
      return readListing(
        [head, "  if throws = limit", "  or throws + 1 ≥ best: return", ...goOn],
        "1 start; 2-3 cut; 5 blocked fell; 6 goal; 7-8 stopped; 9 back",
      );
    case "bounded":
      return readListing(
        [
          "for allowed = bound…limit: search(0)",
          head,
          "  if throws + bound > allowed: return",
          ...loop("exit"),
        ],
        "1 start; 3 cut; 5 blocked fell; 6 goal; 7-8 stopped; 9 back",
      );
  }
}

export const listingOf = (ui: Telling): Listing => ui.state.listing ?? pseudocode(ui);

/** None while the board shows something other than the step. */
export function runsOf(ui: Telling<SearchState>): Run[] {
  const runs: Run[] = [];
  for (const line of asideOf(ui) ? [] : markedLines(listingOf(ui), ui.state.step)) {
    const run = runs.at(-1);
    if (run?.[1] === line - 1) run[1] = line;
    else runs.push([line, line]);
  }
  return runs;
}

/** Such as "Lines 6–7: break the block search(throws + 1)". */
export function describeLines(ui: Telling<SearchState>): string {
  const { lines } = listingOf(ui);
  const describe = ([first, last]: Run): string => {
    const name = first === last ? ui.text.line(first) : ui.text.lines(first, last);
    const code = lines.slice(first - 1, last).map((line) => line.trim());
    return name + ui.text.colon + code.join("\n");
  };
  return runsOf(ui).map(describe).join("\n");
}
