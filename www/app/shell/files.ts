// Files that a user opens.
import { assertFits } from "../../engine/inputs.ts";

/** Refuses a file that is too large before reading it. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  assertFits(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Windows PowerShell's `>` writes UTF-16. */
export function decode(content: string | Uint8Array): string {
  if (typeof content === "string") return content;
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[content[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(content);
}
