import { type Board, format, parse } from "../../../engine/index.ts";

// The page keeps boards in the one-line form, which compares with `===`.

export function fromLine(line: string): Board {
  return parse(line)[0];
}

/** Whether something read back from storage or history is a valid board in the one-line form. */
export function isLine(value: unknown): value is string {
  try {
    return typeof value === "string" && format(value, "line") === value;
  } catch {
    return false;
  }
}
