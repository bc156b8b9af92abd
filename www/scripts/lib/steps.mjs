import { Failure } from "./run.mjs";

/** Runs the named steps, or all. A failed step does not hide the later ones; it throws at the end. */
export async function runSteps(steps, names) {
  const known = Object.keys(steps);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`There is no step "${unknown}". There are: ${known.join(", ")}.`);

  const chosen = names.length > 0 ? names : known;
  const failed = [];
  for (const name of chosen) {
    console.log(`\n== ${name}`);
    const start = performance.now();
    try {
      await steps[name]();
    } catch (error) {
      console.error(error instanceof Failure ? error.message : error);
      failed.push(name);
    }
    console.log(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
  }
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(", ")}`);
  console.log(`\nPassed: ${chosen.join(", ")}`);
}
