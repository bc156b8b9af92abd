// Keeps the studio, the address and the browser's Back and Forward in step.

import { errorText } from "../../ui/errors.ts";
import { language } from "../shell/index.ts";
import { closeDialog } from "./dialogs/dialog.ts";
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
  const detail = cause instanceof Error ? `\n${errorText(cause, language())}` : "";
  return `${t().link.damaged} ${t().link[part]}${detail}`;
}

function newestDrawing(): Sheet | undefined {
  const [newest] = loadDrawings().drawings;
  return newest && { board: newest.board, limit: newest.limit, mode: "edit", origin: "drawing" };
}

/** A damaged link gets a message, and stays in the address bar to be mended. */
function linkedSheet(): Sheet | undefined {
  try {
    const link = readLink(location.hash);
    return link ? { ...link, origin: "link" } : undefined;
  } catch (error) {
    if (!(error instanceof DamagedLink)) throw error;
    showNotice(damageText(error));
    return undefined;
  }
}

function firstStudio(): Studio {
  const remembered = rememberedSheet();
  if (remembered) return new Studio(remembered);
  const [drawing, linked] = [newestDrawing(), linkedSheet()];
  const { board, limit } = firstExample;
  const studio = new Studio(drawing ?? linked ?? { board, limit, mode: "edit", origin: "example" });
  // The link opens on top of the drawing, so that Undo leads back to it.
  if (drawing && linked) studio.open(linked);
  if (linked || !location.hash) record(studio.sheet, "replaceState", location.hash);
  return studio;
}

function record(sheet: Sheet, method: "pushState" | "replaceState", hash: string): void {
  try {
    history[method]({ version: VERSION, sheet }, "", location.href.split("#")[0] + hash);
  } catch {
    // Safari refuses a burst of calls. The drawing is in storage, and the next change catches up.
  }
}

/** Makes the studio that this address and history entry call for. */
export function startStudio(): Studio {
  const studio = firstStudio();
  studio.onChange(({ navigated }) => {
    hideNotice();
    // A drawing stays out of the address: browsers list every address as a page visited.
    const hash = studio.sheet.origin === "drawing" ? "" : writeLink(studio.sheet);
    record(studio.sheet, navigated ? "pushState" : "replaceState", hash);
  });
  addEventListener("popstate", () => {
    closeDialog();
    hideNotice();
    const remembered = rememberedSheet();
    if (remembered) return studio.revisit(remembered);
    const linked = linkedSheet();
    if (linked) studio.open(linked, { navigated: false });
  });
  return studio;
}
