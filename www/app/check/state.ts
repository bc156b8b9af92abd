// What the page knows: the file that the program is to read, and what came of its output.
import { useEffect, useMemo } from "preact/hooks";
import { type Outcome, review, speedFile, testFile } from "../../engine/check.ts";
import { parseInSlices } from "../../engine/each.ts";
import type { Board } from "../../engine/index.ts";
import { type Kept, useKept, useWork } from "./hooks.ts";

export const MOST_SEED = 2 ** 32 - 1;
export const SOURCES = ["tests", "speed", "own"] as const;
export type Source = (typeof SOURCES)[number];

export interface InputFile {
  source: Source;
  choose(source: Source): void;
  /** As typed. Empty stands for 1. */
  seed: Kept;
  isSeedBad: boolean;
  own: Kept;
  /** The name and the judge text of one of our files. */
  name: string;
  text?: string;
  /** Undefined while there are none. */
  boards?: Board[];
  error?: unknown;
  isBusy: boolean;
}

export function useFile(): InputFile {
  const chosen = useKept("check.source");
  const seed = useKept("check.seed");
  const own = useKept("check.input");
  const source = SOURCES.find((each) => each === chosen.text) ?? "tests";
  const number = Number(seed.text || 1);
  const isSeedBad = source !== "own" && (!/^\d*$/.test(seed.text) || number > MOST_SEED);

  const { value, error, isBusy } = useWork(
    async (signal) => {
      if (isSeedBad || (source === "own" && own.text.trim() === "")) return;
      const make = source === "speed" ? speedFile : testFile;
      const text = source === "own" ? own.text : await make(number, signal);
      const boards = await parseInSlices(text, { signal });
      return boards.length > 0 ? { text, boards } : undefined;
    },
    [source, seed.text, own.text],
  );
  const name = `${source}-${number}.txt`;
  return { source, choose: chosen.set, seed, isSeedBad, own, name, ...value, error, isBusy };
}

export interface Grading {
  output: Kept;
  /** The output was graded against another file. On this one it would look wrong. */
  isStale: boolean;
  outcome?: Outcome;
  /** The index of the wrong board that the user chose, or "". */
  choice: Kept;
  error?: unknown;
  isBusy: boolean;
}

export function useGrading(boards: Board[] | undefined): Grading {
  const output = useKept("check.output");
  const gradedOn = useKept("check.paired");
  const choice = useKept("check.board");
  const file = useMemo(() => (boards ? fingerprint(boards) : ""), [boards]);
  const isStale = file !== "" && gradedOn.text !== "" && gradedOn.text !== file;

  const { value, error, isBusy } = useWork<Outcome>(
    async (signal, onProgress) => {
      if (!boards || isStale || output.text === "") return;
      return review(boards, output.text, { signal, onProgress });
    },
    [boards, isStale, output.text],
  );
  const isGraded = value !== undefined && !value.paste.problem;
  useEffect(() => {
    if (isGraded && gradedOn.text === "") gradedOn.set(file);
  });
  const set = (text: string): void => {
    output.set(text);
    gradedOn.set("");
    choice.set("");
  };
  return { output: { ...output, set }, isStale, outcome: value, choice, error, isBusy };
}

function fingerprint(boards: readonly Board[]): string {
  let hash = 0;
  for (const { rows } of boards) {
    const line = `${rows} `;
    for (let at = 0; at < line.length; at++) hash = (Math.imul(hash, 31) + line.charCodeAt(at)) | 0;
  }
  return `${hash}`;
}
