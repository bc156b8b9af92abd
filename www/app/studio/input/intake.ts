// Boards coming in: pasted, dropped or opened.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { errorText } from "../../../ui/errors.ts";
import { bytesOf, decode } from "../../shell/files.ts";
import { language } from "../../shell/language.ts";
import { BadBackup } from "../state/backup.ts";
import { BadLink } from "../state/link.ts";
import { readPasted } from "../state/pasted.ts";
import type { Studio } from "../state/studio.ts";
import { badLinkText, t } from "../text/index.ts";
import { isTyping } from "./keys.ts";

/** More than this makes a text area stall. */
export const MOST_EDITABLE = 300_000;

type Source = string | File;

export interface Fault {
  message: string;
  /** Where it is, counted from 1, and the text of that line. */
  place?: { line: number; column: number; text: string };
}

export interface Intake {
  /** What is in the text area. Text that has not been opened outlives the dialog, and so is not lost. */
  text: string;
  setText(text: string): void;
  /** How much of a large text has been read, or why it could not be. */
  state: number | Fault | undefined;
  take(source: Source): void;
  cancel(): void;
}

interface Listener {
  /** There is progress or a fault to show. */
  onTrouble(): void;
  onBoards(): void;
  onDrawings(news: string): void;
}

function messageOf(error: unknown): string {
  if (error instanceof BadLink) return badLinkText(error);
  if (error instanceof BadBackup) return t().drawings.badLine(error.line);
  return error instanceof DOMException ? t().open.unreadable : errorText(error, language());
}

function faultOf(error: unknown, source: Source, content: string | Uint8Array): Fault {
  const { line, column = 1 } = error as { line?: number; column?: number };
  const message = (typeof source === "string" ? "" : `${source.name}: `) + messageOf(error);
  const whole = typeof content === "string" ? content : decode(content);
  const text = line && whole.split(/\r\n?|\n/, line)[line - 1];
  return text ? { message, place: { line, column, text } } : { message };
}

function listenForPaste(take: (source: Source) => void): void {
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isSize =
      event.composedPath()[0] instanceof HTMLInputElement && /^\s*\d{1,2}\s*$/.test(text);
    if (isSize || (text && text.length <= MOST_EDITABLE && isTyping(event))) return;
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

/** Reads what is pasted or dropped anywhere on the page, or given to `take`. */
export function useIntake(studio: Studio, listener: Listener): Intake {
  const [text, setText] = useState("");
  const [state, setState] = useState<Intake["state"]>();
  const reading = useRef<AbortController>(null);
  const cancel = (): void => {
    reading.current?.abort();
    setState(undefined);
  };
  const report = (trouble: number | Fault): void => {
    setState(trouble);
    listener.onTrouble();
  };

  const take = async (source: Source): Promise<void> => {
    cancel();
    reading.current = new AbortController();
    const { signal } = reading.current;
    let content: string | Uint8Array = "";
    try {
      content = typeof source === "string" ? source : await bytesOf(source);
      // A short text is read so soon that a dialog with its progress would only flash.
      const onProgress = content.length > MOST_EDITABLE ? report : undefined;
      const found = await readPasted(content, { signal, onProgress });
      if ("drawings" in found) {
        listener.onDrawings(
          t().drawings.read(studio.shelf.restore(found.drawings), found.drawings.length),
        );
        studio.sync();
      } else if (found.figures.length > 0) {
        studio.openPasted(found.figures);
        listener.onBoards();
      } else throw new Error(t().open.empty);
      if (typeof source === "string") setText("");
      setState(undefined);
    } catch (error) {
      if (signal.aborted) return;
      // Pasted text goes in the text area to be mended. A file leaves what was typed there alone.
      if (typeof source === "string" && source.length <= MOST_EDITABLE) setText(source);
      report(faultOf(error, source, content));
    }
  };

  useLayoutEffect(() => {
    listenForPaste(take);
    listenForDrop(take);
  }, []);
  return { text, setText, state, take, cancel };
}
