import type { Clue, KnownMistake, Symptom, Truth, Worded } from "../../../engine/check.ts";
import type { Direction } from "../../../engine/index.ts";

export type Words = typeof en;
export type MistakeWords = Omit<KnownMistake, "code">;

const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const crossed = (does: string) => (number: number) => `Throw ${number}, marked ✕, ${does}.`;

export const en = {
  title: "Check my program",
  lead: "The judge says only “Wrong Answer”. Find a small board that your solution gets wrong, and see why. Nothing leaves this page.",
  known: "The mistakes that this page knows",
  command: "Let a command run your program for you",
  installing: "With Rust installed, type this in a copy of this project’s source:",
  using: "It tries thousands of boards, and shrinks the one that fails:",

  stepInput: "1. Run it on this file",
  sources: { tests: "Test file", speed: "Speed file", own: "My own file" },
  seed: "Seed",
  badSeed: (most: number) => `The seed must be a whole number from 0 to ${most}.`,
  working: "One moment…",
  boards: {
    tests: (boards: number) => `${count(boards, "board")}, built to expose mistakes.`,
    speed: (boards: number) =>
      `${count(boards, "hard board")}. A sound program takes under 0.1 s in C++, and about a second in Python. ` +
      "One that searches on past ten throws never finishes, and gets “Time Limit Exceeded”.",
    own: (boards: number) => `${count(boards, "board")} read.`,
  },
  howToRun: "How to run it",
  online: "With an online compiler, copy the file into its input box.",
  ownHint: "The file that your program read, in the judge’s format.",
  input: { label: "Your input file", placeholder: "Paste your input here, or drop a file" },
  copy: "Copy",
  download: "Download",
  open: "Open a file",
  notOpened: "That file was not opened, so nothing has changed.",
  clear: "Clear",
  tooLongToShow: "The text is in use, but too long to show.",
  notKept: "The browser cannot store this text, so a reload will lose it.",

  stepOutput: "2. Paste what it printed",
  output: { label: "Your program’s output", placeholder: "Paste the output here, or drop a file" },
  needsInput: "Waiting for the file of step 1.",
  expecting: (boards: number) => `Expecting ${count(boards, "line")}, one number for each board.`,
  staleOutput:
    "This output is for the file before. Run your program on the new file, and paste what it prints.",
  read: (answers: number) => `${count(answers, "answer")} read.`,
  leftOut: "These lines were left out. If your program printed them, a judge would reject it.",
  nothing:
    "This output is empty. A program must read standard input and print to standard output, with no freopen.",
  noAnswer:
    "No line here is an answer, which is a whole number alone on its line. The text begins:",
  interrupted: (line: number) =>
    `Line ${line} stands between two answers. Paste the output of one run. If your program printed this, a judge would reject it:`,
  tooFew: (answers: number, boards: number) =>
    `Only ${count(answers, "answer")} for ${count(boards, "board")}. The program stopped, hung or skipped some, or the copy was cut.`,
  next: "After the last whole number alone on its line came:",
  tooMany: (boards: number) =>
    `Too many answers for ${count(boards, "board")}. Paste the output of one run: a line for each board, and none for the closing “0 0”.`,
  otherFile: (file: string) => `This is the right output for ${file}, not for the file of step 1.`,
  knownFiles: {
    sample: "the statement’s sample",
    tests: "some seed’s test file",
    speed: "the speed file",
  },

  allRight: (boards: number) =>
    boards === 1 ? "The answer is right" : `All ${count(boards, "answer")} are right`,
  rightOn: {
    tests:
      "These boards test the answers, not the speed: a program that is far too slow for the judge passes them too.",
    speed: "This page cannot see how long the run took. Compare that with the times in step 1.",
    own: "This file may not expose every mistake. The test file is built to.",
  },
  testSpeed: "Now test its speed",
  wrong: (wrong: number, boards: number) =>
    `${wrong.toLocaleString("en")} of ${boards.toLocaleString("en")} wrong`,
  trying: "Trying the known mistakes…",
  consistent: (name: string) => `Consistent with: ${name}`,
  unknown: "No known mistake can be named.",
  unfit: {
    tooFewBoards:
      "These boards are too few to tell one mistake from another. The test file is built for that.",
    tooHard:
      "Some boards were too hard to try every known mistake on. The test file has none like that.",
  },
  mistake: (mistake: KnownMistake): MistakeWords => mistake,
  symptom: (symptom: Worded<Symptom>, _printed: string): string => symptom.english[0],
  clue: (clue: Worded<Clue>): string[] => clue.english,
  truth: (truth: Worded<Truth>): string[] => truth.english,

  wrongBoard: "Wrong board",
  smallestOnly: (shown: number) => `Wrong board, of the ${shown} smallest`,
  board: (number: number) => `No. ${number}`,
  rightAnswer: "Right answer",
  yourAnswer: "Your program printed",
  trueSearch: (throws: number) => `The true search, with a limit of ${count(throws, "throw")}`,
  shortest: (route: Direction[]) => `A shortest route is ${route.join(", ")}.`,
  realRules: "By the real rules",
  belief: {
    otherBoard: "This is the board as a program with this mistake has it in memory.",
    missing: "Each frame marks a block that another route broke, and never put back.",
    believes: (route: Direction[]) => `Such a program believes in this route: ${route.join(", ")}.`,
    findsNone: "Such a program finds no route.",
    flaws: {
      neverMade: (number: number) => `It never makes throw ${number} of the right route, marked ✕.`,
      overTheLimit: crossed("is over the limit of 10"),
      falls: crossed("really slides off the board"),
      blocked: crossed("is not allowed: a block touches the stone on that side"),
      stopsElsewhere: crossed("really stops on another square"),
      wins: crossed("really ends in the goal"),
    },
  },
  copyBoard: "Copy this board as input",
  copyUpToHere: "Copy the input up to this board",
  whyEarlier:
    "The copy has the earlier boards too, since your program may keep something from them. This board’s answer is the last line that it prints.",
  openBoard: "Open on the board page",
};
