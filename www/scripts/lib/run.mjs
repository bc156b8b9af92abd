// Running other programs, the same way on Linux, macOS and Windows: never through a shell.

import { spawnSync } from "node:child_process";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const www = join(root, "www");
export const dist = join(root, "dist");
export const windows = process.platform === "win32";

/** A failure that its message explains, so that no stack trace is shown. */
export class Failure extends Error {}

/** Runs a script's body, and turns a `Failure` into a message and exit status 1. */
export async function main(body) {
  try {
    await body(process.argv.slice(2));
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    process.exit(1);
  }
}

export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** The full path of a program that is on PATH, or of one given by its path; else undefined. */
export function which(name) {
  const folders = /[\\/]/.test(name) ? [""] : (process.env.PATH ?? "").split(delimiter);
  const paths = folders.map((folder) => join(folder, name));
  return paths.flatMap((path) => (windows ? [`${path}.exe`, path] : [path])).find(isProgram);
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Runs a program in the project's root, showing its output, and throws if it fails. */
export function run(program, args, options = {}) {
  const defaults = { cwd: root, stdio: "inherit", encoding: "utf8", maxBuffer: Infinity };
  const result = spawnSync(program, args, { ...defaults, ...options });
  if (result.status === 0) return result.stdout;
  const cause = result.error?.message ?? result.signal ?? `exit status ${result.status}`;
  const lines = [result.stdout, result.stderr, `Failed (${cause}): ${program} ${args.join(" ")}`];
  throw new Failure(lines.filter(Boolean).join("\n"));
}

/** Options for `run` that make it return the output, and show it only on failure. */
export const quiet = { stdio: ["ignore", "pipe", "pipe"] };

/** What a program prints, or undefined if it is missing or fails. */
export function ask(program, args) {
  const result = spawnSync(program, args, { ...quiet, cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** Runs npm. On Windows `npm` is a batch file, which would need a shell, so Node runs its script. */
export function npm(args, options) {
  if (!windows) return run("npm", args, options);
  const beside = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  return run(process.execPath, [process.env.npm_execpath ?? beside, ...args], options);
}

/** Runs the program `name` of the npm package `from`, as installed in the folder `project`. */
export function runPackage(from, name, args, { project = root, nodeFlags = [], ...options } = {}) {
  const folder = join(project, "node_modules", from);
  const { bin } = readJson(join(folder, "package.json"));
  const script = join(folder, typeof bin === "string" ? bin : bin[name]);
  return run(process.execPath, [...nodeFlags, script, ...args], options);
}
