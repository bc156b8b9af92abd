// An output belongs to the file that it was first judged against. On another it would look wrong.
import type { Board } from "../../engine/index.ts";
import { keep, kept } from "../shell/kept.ts";

let paired = kept("check.paired");

function fingerprint(boards: readonly Board[]): string {
  let hash = 0;
  for (const { rows } of boards) {
    const line = `${rows} `;
    for (let at = 0; at < line.length; at++) hash = (Math.imul(hash, 31) + line.charCodeAt(at)) | 0;
  }
  return `${hash}`;
}

/** Ties the present output to these boards. With none, it is free to be judged against any. */
export function pairWith(boards?: readonly Board[]): void {
  paired = boards ? fingerprint(boards) : "";
  keep("check.paired", paired);
}

export function isForAnotherFile(boards: readonly Board[]): boolean {
  return paired !== "" && paired !== fingerprint(boards);
}
