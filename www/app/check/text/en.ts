import type { Clue, Mistake, Paste } from "../../../engine/check.ts";

export type Words = typeof en;
export type MistakeWords = Pick<Mistake, "name" | "explanation">;

/** Says why a paste cannot be graded against a file of so many boards. */
type Cause = (paste: Paste, boards: number) => string;
const causes = <Name extends string>(all: Record<Name, Cause>) => all;

const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const en = {
  title: "Check my program",
  lead: "The judge says only “Wrong Answer”. Find the smallest board that your solution gets wrong, and the likely mistake. Nothing leaves this page.",
  known: "The mistakes that this page knows",
  command: "On the command line, this also runs your program and shrinks the failing input:",

  stepInput: "Run it on this file",
  crafted: "Test file",
  speed: "Speed file",
  ourFile: "The file to run your program on",
  own: "My own file",
  seed: "Seed",
  badSeed: (most: number) => `The seed must be a whole number from 0 to ${most}.`,
  crafting: "Making the file…",
  craftedBoards: (boards: number) => `${count(boards, "board")}, built to expose mistakes.`,
  speedBoards: (boards: number) =>
    `${count(boards, "hard board")}. A sound program takes under 0.1 s in C++, and about a second in Python. ` +
    "If yours has not finished in 30 s, it most likely searches on past ten throws, and the judge will say “Time Limit Exceeded”.",
  howToRun: "How to run it",
  online: "With an online compiler, copy the file into its input box.",
  silent: "If your program prints nothing, look for a freopen left in from your own tests.",
  ownHint: "The file that your program read, in the judge’s format.",
  reading: "Reading…",
  ownBoards: (boards: number) => `${count(boards, "board")} read.`,
  input: { label: "Your input file", placeholder: "Paste your input here, or drop a file" },
  copy: "Copy",
  download: "Download",
  open: "Open a file",
  clear: "Clear",
  tooLongToShow: "The text is in use, but too long to show.",
  notKept: "The browser cannot store this text, so a reload will lose it.",

  stepOutput: "Paste what it printed",
  output: { label: "Your program’s output", placeholder: "Paste the output here, or drop a file" },
  needsInput: "Waiting for the file of step 1.",
  expecting: (boards: number) => `Expecting ${count(boards, "line")}, one number for each board.`,
  staleOutput:
    "This output is for the file before. Run your program on the new file, and paste what it prints.",
  checking: "Checking…",
  read: (answers: number) => `${count(answers, "answer")} read.`,
  skipped: {
    Prompt: "The shell’s own lines were left out.",
    Ide: "The IDE’s own lines were left out. If your program prints them, the judge will not accept it.",
  },
  causes: causes({
    Nothing: () =>
      "There are no answers here. If your program prints nothing, look for a freopen left in from your own tests.",
    Source: () =>
      "This looks like source code. This page cannot run it: run it on the file of step 1, and paste what it prints.",
    Crash: ({ line, text }) =>
      `The program crashed. Line ${line} says “${text}”. That is usually an index outside an array. ` +
      "To see where in C or C++, compile with -g -fsanitize=address,undefined and run it again.",
    Exception: ({ line }) =>
      `The program stopped on an error. The report that begins on line ${line} says what went wrong, and where.`,
    NotRun: ({ line, text }) =>
      `The program did not start. Line ${line} says “${text}”. See that it compiles, and see “How to run it” in step 1.`,
    SharedLine: ({ line, text }) =>
      `Line ${line} holds several numbers: “${text}”. Print each answer on a line of its own.`,
    StrayText: ({ line, text }) =>
      `Line ${line} is not an answer: “${text}”. A judge accepts only the numbers, with no prompt, label or debugging output.`,
    Sample: () =>
      "This is the right output for the statement’s sample. Run your program on the file of step 1.",
    CutShort: ({ answers }, boards) =>
      `The output stops after ${answers} of ${count(boards, "answer")}. Either the copy is cut short, or the program stopped or crashed there.`,
    CutInLast: () =>
      "The output seems to be cut off in the middle of its last number. Copy it again, to the very end.",
    LostTop: ({ answers }, boards) =>
      `The top is missing: this fits the last ${answers} of ${count(boards, "board")}. Scroll up and copy it all, or save the output to a file and open that.`,
    CutInFirst: () =>
      "The copy seems to begin in the middle of a number, and the top is missing. Copy it again, from the first line.",
    NoMinusOne: () =>
      "These are the right answers without the -1s. Print -1 for each board that has no route.",
    TooMany: ({ answers }, boards) =>
      `Too many lines: ${count(answers, "answer")} for ${count(boards, "board")}. Print one line for each board, and none for the closing “0 0”.`,
    Repeated: () => "This holds the output of more than one run. Paste only the last.",
    Unrelated: ({ answers }, boards) =>
      `${count(answers, "answer")} for ${count(boards, "board")}, which fit neither the first boards nor the last. ` +
      "This may be the output for another file. If not, see that the program prints exactly one line for each board.",
  }),
  rightForSeed: (seed: number) =>
    `This is the right output for the test file of seed ${seed}, not for the file of step 1.`,
  rightForSpeed: "This is the right output for the speed file, not for the file of step 1.",
  useThatFile: "Use that file",
  pastedInput: "This looks like the input file. Paste only what your program printed for it.",
  unanswered: (board: number) => `See board ${board}, the first without an answer.`,

  allRight: (boards: number) =>
    boards === 1 ? "The answer is right" : `All ${count(boards, "answer")} are right`,
  rightOn: {
    crafted:
      "These boards test the answers, not the speed: a program that is far too slow for the judge passes them too.",
    speed: "This page cannot see how long the run took. Compare that with the times in step 1.",
    own: "This file may not expose every mistake. The test file is built to.",
  },
  testSpeed: "Now test its speed",
  wrong: (wrong: number, boards: number) =>
    `${wrong.toLocaleString("en")} of ${boards.toLocaleString("en")} wrong`,
  oneFits: "One known mistake gives exactly your answers.",
  noneFits: "They are listed below, the smallest first.",
  consistent: (name: string) => `Consistent with: ${name}`,
  trying: "Trying the known mistakes…",
  tryingNote: "This takes a while on hard boards.",
  shared: "What the wrong answers share",
  clue: (clue: Clue): string[] => clue.english,
  anotherFile: "Is this the output for another file?",
  likeChance:
    "These answers are right hardly more often than by chance. " +
    "See that your program read the file of step 1, and not one named in a freopen. " +
    "If it did, start with the smallest board below.",
  unknown: "No mistake can be named",
  unknownAdvice: "Follow your program throw by throw on the smallest board below.",
  tooFewBoards:
    "These boards are too few to tell one mistake from another. The test file is built for that.",
  tooHard:
    "Some boards were too hard to try every known mistake on. The test file has none like that.",
  mistake: (mistake: Mistake): MistakeWords => mistake,

  wrongBoards: "Wrong boards, the smallest first",
  smallestOnly: (shown: number) => `The ${shown} smallest wrong boards`,
  board: (number: number) => `Board ${number}`,
  rightAnswer: "Right answer",
  yourAnswer: "Your program printed",
  believedRoute: "The route that such a program believes in",
  replay: "Replay",
  noBelief: "With no known mistake to go by, there is no telling which route it took.",
  otherBoard: "This is the board as such a program has it in memory.",
  missing: "Each red frame marks a block that another route broke, and never put back.",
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
  longer: "Such a program keeps this route. It wins, but it is not the shortest.",
  believes: "Such a program believes in this route.",
  findsNone: "Such a program finds no route on it.",
  oldBest:
    "Such a program still holds the best answer of an earlier board, and no route here beats it.",
  copyBoard: "Copy this board as input",
  copyUpToHere: "Copy the input up to this board",
  whyEarlier:
    "The copy has the earlier boards too, since your program may keep something from them. This board’s answer is the last line that it prints.",
  openBoard: "Open on the board page",
};
