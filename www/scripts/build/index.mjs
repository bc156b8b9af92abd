import { rmSync } from "node:fs";
import { dist, Failure, root } from "../lib/run.mjs";
import { buildTypes } from "./types.mjs";

const PARTS = ["library", "types", "studio", "tutorial", "check"];

/** Builds the named parts, or all of dist/ afresh. Call `setUp` first. */
export async function build(parts = []) {
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown) throw new Failure(`There is no part "${unknown}". There are: ${PARTS.join(", ")}.`);
  if (parts.length === 0) rmSync(dist, { recursive: true, force: true });
  // Every other part needs the library.
  const wanted = parts.length > 0 ? ["library", ...parts] : PARTS;

  // Imported late, since set-up may only just have installed it.
  const { createBuilder } = await import("vite");
  const builder = await createBuilder({ root, logLevel: "warn" });
  for (const [name, environment] of Object.entries(builder.environments)) {
    if (wanted.some((part) => name.startsWith(part))) await builder.build(environment);
  }
  if (wanted.includes("types")) await buildTypes();
}
