// Files that a user opens.
import { assertFits } from "../../engine/inputs.ts";

export { decode } from "../../engine/inputs.ts";

/** Refuses a file that is too large before reading it. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  assertFits(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
