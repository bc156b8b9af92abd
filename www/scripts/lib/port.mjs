import { Failure } from "./run.mjs";

/** Refuses a bad PORT at once, and not after a build. */
export function checkPort() {
  const port = process.env.PORT;
  if (port && (!/^\d+$/.test(port) || Number(port) > 65535)) {
    throw new Failure(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
}
