// Boards coming in: pasted, dropped or opened.
import { errorText } from "../../../ui/errors.ts";
import { bytesOf } from "../../shell/files.ts";
import { language } from "../../shell/index.ts";
import { closeDialog } from "../dialogs/dialog.ts";
import { showDrawings } from "../dialogs/drawings.ts";
import { OpenDialog, type Source } from "../dialogs/open.ts";
import { BadBackup } from "../state/backup.ts";
import { BadLink } from "../state/link.ts";
import { readPasted } from "../state/pasted.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { badLinkText } from "../view/notice.ts";
import { isTyping } from "./keys.ts";

function faultText(error: Error): string {
  if (error instanceof BadLink) return badLinkText(error);
  if (error instanceof BadBackup) return t().drawings.badLine(error.line);
  return error instanceof DOMException ? t().open.unreadable : errorText(error, language());
}

function listenForPaste(take: (source: Source) => void): void {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isSize = event.target instanceof HTMLInputElement && /^\s*\d{1,2}\s*$/.test(text);
    if (isSize || (text && isTyping(event))) return;
    // A spreadsheet also offers its cells as a picture, and a file manager a file's name as text.
    const file = event.clipboardData?.files[0];
    const source = file && !file.type.startsWith("image/") ? file : text;
    if (!source) return;
    event.preventDefault();
    take(source);
  });
}

function listenForDrop(take: (source: Source) => void): void {
  const { dataset } = document.body;
  const isOurs = (event: DragEvent): boolean => {
    const types = event.dataTransfer?.types ?? [];
    return types.includes("Files") || (types.includes("text/plain") && !isTyping(event));
  };
  document.addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    dataset.drop = t().open.drop;
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.drop;
  });
  document.addEventListener("drop", (event) => {
    delete dataset.drop;
    if (!isOurs(event)) return;
    event.preventDefault();
    take(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain") ?? "");
  });
}

/** Listens for pastes and drops, and gives the dialog that asks for text or a file. */
export function startIntake(studio: Studio): OpenDialog {
  let reading: AbortController | undefined;

  const read = async (source: Source, signal: AbortSignal): Promise<void> => {
    const onProgress = (fraction: number): void => dialog.showProgress(fraction);
    const content = typeof source === "string" ? source : await bytesOf(source);
    const found = await readPasted(content, { signal, onProgress });
    if ("boards" in found && found.boards.length === 0) {
      return dialog.showFault(source, t().open.empty);
    }
    closeDialog();
    dialog.clear();
    if ("boards" in found) studio.openBoards(found.boards);
    else if ("figure" in found) studio.open(found.figure, { kind: "link" });
    else {
      const stored = found.drawings.filter((drawing) => studio.shelf.restore(drawing));
      studio.sync();
      showDrawings(studio, t().drawings.read(stored.length, found.drawings.length));
    }
  };

  const take = async (source: Source): Promise<void> => {
    reading?.abort();
    reading = new AbortController();
    const { signal } = reading;
    try {
      await read(source, signal);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      if (!signal.aborted)
        await dialog.showFault(
          source,
          faultText(error),
          error as { line?: number; column?: number },
        );
    }
  };

  const dialog = new OpenDialog(take, () => reading?.abort());
  listenForPaste(take);
  listenForDrop(take);
  return dialog;
}
