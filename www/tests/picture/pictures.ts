import { execFileSync } from "node:child_process";
import { needTools } from "../../scripts/setup/system.mjs";

/** The second of the problem statement's sample boards (ICPC Japan Domestic 2006). */
export const SAMPLE = "100210/110000/000003/000000/100001/011111";
export const MARKED = { at: 2, axes: 0, marks: "1,1 1,4>1,2 0,3:<&>" };

export const rasterise = (source) =>
  execFileSync(needTools("rsvg-convert")[0], [], { input: source });
