/** The judge's throw limit. No limit is `Infinity`, as in the engine. */
export const DEFAULT_LIMIT = 10;

/** The largest limit that the solver's 32-bit count can hold. */
const MAX_LIMIT = 2 ** 32 - 1;

/** A limit as links, storage and the `limit` attribute spell it. */
export function writeLimit(limit: number): string {
  return limit === Infinity ? "none" : `${limit}`;
}

export function readLimit(text: unknown): number | undefined {
  if (text === "none") return Infinity;
  if (typeof text !== "string" || !/^\d+$/.test(text)) return undefined;
  return Number(text) <= MAX_LIMIT ? Number(text) : undefined;
}
