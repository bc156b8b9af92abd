// Keeps the studio, the address and the browser's Back and Forward in step.

import { errorText } from "../../widget/text/index.ts";
import { language } from "../shell/index.ts";
import { isLine } from "./state/board.ts";
import { loadDrawings } from "./state/drawings.ts";
import { firstExample } from "./state/examples.ts";
import { DamagedLink, readLink, writeLink } from "./state/link.ts";
import { origins, type Sheet, Studio } from "./state/studio.ts";
import { t } from "./text/index.ts";
import { hideNotice, showNotice } from "./view/notice.ts";

const VERSION = 1;

/** The sheet kept with this history entry. It brings a tab's own board back on a reload. */
function rememberedSheet(): Sheet | undefined {
  const { version, sheet } = history.state ?? {};
  return version === VERSION && origins.includes(sheet?.origin) && isLine(sheet.board)
    ? sheet
    : undefined;
}

export function damageText({ part, cause }: DamagedLink): string {
  const detail = cause instanceof Error ? ` (${errorText(cause, language())})` : "";
  return `${t().link.damaged} ${t().link[part]}${detail}`;
}

function homeSheet(): Sheet {
  const [newest] = loadDrawings().drawings;
  const { board, limit } = newest ?? firstExample;
  return { board, limit, mode: "edit", origin: newest ? "drawing" : "example" };
}

/** Returns false for a damaged link, which stays in the address bar to be mended. */
function followAddress(studio: Studio): boolean {
  try {
    const link = readLink(location.hash);
    if (link) studio.open({ ...link, origin: "link" }, { navigated: false });
    return true;
  } catch (error) {
    if (!(error instanceof DamagedLink)) throw error;
    showNotice(damageText(error));
    return false;
  }
}

function record(sheet: Sheet, method: "pushState" | "replaceState", bare: boolean): void {
  // A drawing stays out of the address: browsers list every address as a page visited.
  const hash = bare || sheet.origin === "drawing" ? "" : writeLink(sheet);
  try {
    history[method]({ version: VERSION, sheet }, "", location.href.split("#")[0] + hash);
  } catch {
    // Safari refuses a burst of calls. The drawing is in storage, and the next change catches up.
  }
}

/** Makes the studio that this address and history entry call for. */
export function startStudio(): Studio {
  const remembered = rememberedSheet();
  const studio = new Studio(remembered ?? homeSheet());
  const intact = remembered !== undefined || followAddress(studio);
  if (intact) record(studio.sheet, "replaceState", !location.hash);

  studio.onChange(({ navigated }) => {
    hideNotice();
    record(studio.sheet, navigated ? "pushState" : "replaceState", false);
  });

  addEventListener("popstate", () => {
    hideNotice();
    const sheet = rememberedSheet();
    if (sheet) studio.revisit(sheet);
    else followAddress(studio);
  });
  return studio;
}
