import { format } from "../../../engine/index.ts";

/** Whether something read back from storage or history is a valid board in the one-line form. */
export function isLine(value: unknown): value is string {
  try {
    return typeof value === "string" && format(value, "line") === value;
  } catch {
    return false;
  }
}
