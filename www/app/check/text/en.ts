import type { Mistake } from "../../../engine/check.ts";

export type Words = typeof en;
export type MistakeWords = Pick<Mistake, "name" | "explanation">;

const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const en = {
  title: "Check my program",
  lead: "The judge says only “Wrong Answer”. Find the smallest board that your solution gets wrong, and the likely mistake. Nothing leaves this page.",
  known: "The mistakes that this page knows",
  command: "On the command line, this also runs your program and shrinks the failing input:",

  stepInput: "Run it on this file",
  crafted: "Test file",
  own: "My own file",
  seed: "Seed",
  badSeed: (most: number) => `The seed must be a whole number from 0 to ${most}.`,
  crafting: "Making the file…",
  craftedBoards: (boards: number) => `${count(boards, "board")}, built to expose mistakes. To run:`,
  ownHint: "The file that your program read, in the judge’s format.",
  reading: "Reading…",
  ownBoards: (boards: number) => `${count(boards, "board")} read.`,
  input: { label: "Your input file", placeholder: "Paste your input here, or drop a file" },
  copy: "Copy",
  copied: "Copied",
  notCopied: "Could not copy",
  download: "Download",
  open: "Open a file",
  clear: "Clear",
  tooLongToShow: "The text is in use, but too long to show.",

  stepOutput: "Paste what it printed",
  output: { label: "Your program’s output", placeholder: "Paste the output here, or drop a file" },
  needsInput: "Waiting for the file of step 1.",
  expecting: (boards: number) => `Expecting ${count(boards, "line")}, one number for each board.`,
  staleOutput:
    "This output is for the file before. Run your program on the new file, and paste what it prints.",
  checking: "Checking…",
  read: (answers: number) => `${count(answers, "answer")} read.`,
  strayText: (line: number, text: string) =>
    `Line ${line} is not an answer: “${text}”. A judge accepts only the numbers, with no prompt, label or debugging output.`,
  sharedLine: (line: number, text: string) =>
    `Line ${line} holds several numbers: “${text}”. Print each answer on a line of its own.`,
  pastedInput: "This looks like the input file. Paste only what your program printed for it.",
  tooFew: (answers: number, boards: number) =>
    `Too few lines: ${count(answers, "answer")} for ${count(boards, "board")}. ` +
    "The program may have crashed, stopped early or left out a -1, or this is the output for another file.",
  unanswered: (board: number) => `See board ${board}, the first without an answer.`,
  tooMany: (answers: number, boards: number) =>
    `Too many lines: ${count(answers, "answer")} for ${count(boards, "board")}. ` +
    "The program may print a line for the closing “0 0” or for every route that it finds, or this is the output for another file.",

  allRight: (boards: number) =>
    boards === 1 ? "The answer is right" : `All ${count(boards, "answer")} are right`,
  rightOnCrafted:
    "None of the known mistakes shows. If the judge still says no, try another seed, or look at the running time.",
  rightOnOwn: "This file may not expose every mistake. The test file is built to.",
  wrong: (wrong: number, boards: number) =>
    `${wrong.toLocaleString("en")} of ${boards.toLocaleString("en")} wrong`,
  oneFits: "One known mistake gives exactly your answers.",
  severalFit: "Several known mistakes give exactly your answers. More boards can tell them apart.",
  noneFits: "The smallest such board is shown below.",
  consistent: (name: string) => `Consistent with: ${name}`,
  trying: "Trying the known mistakes…",
  tryingNote: "This takes a while on hard boards.",
  unknown: "No known mistake reproduces these answers",
  unknownAdvice:
    "The program may have another mistake, or more than one. Run it on the smallest board below, and follow it throw by throw.",
  gaveUp:
    "Some boards were too hard to try every known mistake on. The test file has none like that.",
  mistake: (mistake: Mistake): MistakeWords => mistake,

  wrongBoards: "Wrong boards, the smallest first",
  smallestOnly: (shown: number) => `The ${shown} smallest wrong boards`,
  whichMistake: "Show what a program believes if it has",
  board: (number: number) => `Board ${number}`,
  rightAnswer: "Right answer",
  yourAnswer: "Your program printed",
  believedRoute: "The route that such a program believes in",
  replay: "Replay",
  noBelief: "With no known mistake to go by, there is no telling which route it took.",
  otherBoard: "This is the board as such a program has it in memory.",
  outside: "The red squares are outside the real board.",
  illegal: (number: number, really: string) =>
    `Such a program believes in this route, but throw ${number} ${really}.`,
  really: {
    limit: "is over the limit of 10",
    fell: "really slides off the board",
    blocked: "is not allowed: a block touches the stone on that side",
    stopped: "really stops on another square",
    goal: "really ends in the goal",
  },
  settles: (number: number) =>
    `Such a program never makes throw ${number} of the right route, crossed out here, and settles for a longer one.`,
  stuck: (number: number) =>
    `Such a program never makes throw ${number} of the right route, crossed out here, and finds no other way.`,
  believes: "Such a program believes in this route.",
  findsNone: "Such a program finds no route on it.",
  oldBest:
    "Such a program still holds the best answer of an earlier board, and no route here beats it.",
  copyBoard: "Copy this board as input",
  copyUpToHere: "Copy the input up to this board",
  openBoard: "Open on the board page",
};
