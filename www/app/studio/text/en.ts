const count = (n: number, one: string): string =>
  `${n.toLocaleString("en")} ${one}${n === 1 ? "" : "s"}`;

export const en = {
  title: "Curling 2.0: draw a board, watch it solved",
  close: "Close",
  copy: "Copy",
  stop: "Stop",
  throws: (n: number) => count(n, "throw"),
  noRoute: "No route",
  noRouteWithin: (limit: number) => `None within ${limit}`,
  unsettled: "Open to solve",
  loadFailed: (file: string) => `Could not load ${file}. It belongs beside this page.`,

  tabs: {
    label: "Mode",
    edit: "Draw",
    play: "Play",
    search: "Watch the search",
    searchShort: "Search",
    replay: "Replay",
  },

  settings: {
    hint: "Paint blocks, or drag the stone and the goal.",
    size: "Size",
    width: "Width",
    height: "Height",
    badSize: (most: number) =>
      `Width and height go from 1 to ${most}, with room for the stone and the goal.`,
    limit: "Throw limit",
    noLimit: "None",
    undo: "Undo",
    redo: "Redo",
    clear: "Clear",
  },

  /** The keys that work on the board. Each stands in square brackets. */
  keys: {
    edit: "[Arrows] move, [Space] paints, [S] stone, [G] goal",
    play: "[←] [↑] [↓] [→] throw, [Z] undo, [R] restart, [H] hint",
    search: "[←] [→] step, [Space] runs, [S] skips, [N] next solution",
    replay: "[←] [→] step, [Space] plays",
  },

  compare: {
    title: "Positions tried on this board",
    plain: { name: "Plain", note: "Every route, up to the limit" },
    pruned: { name: "Pruned", note: "Cut off at the best so far" },
    bounded: { name: "Bounded", note: "Deepens, led by a lower bound" },
    counting: "Still counting…",
    stopped: "Stopped before the end",
    resume: "Go on",
    /** 0 is no route. */
    agree: (throws: number, limited: boolean): string =>
      throws
        ? `All three find ${count(throws, "throw")}.`
        : `All three find no route${limited ? " within the limit" : ""}.`,
  },

  caption: {
    drawing: "Your drawing",
    link: "A shared board",
    puzzle: "A new puzzle",
    file: "An opened board",
    saved: "Saved in this browser as you draw.",
    savedInSafari:
      "Saved in this browser, which deletes it after seven days of use without a visit here. My drawings can save a file.",
    deleted: "Deleted from My drawings. An edit saves it as a new one.",
    refused:
      "Not saved: this browser’s storage is full or blocked. To keep the drawing, share or export it.",
    aim: "Slide the stone into the goal. Each block stops it once, then breaks.",
    back: "Back to my drawing",
    backToEarlier: "Back to my earlier drawing",
    previous: "Previous example",
    next: "Next example",
  },

  rules: {
    title: "Rules",
    aim: "Get the stone to the goal in as few throws as you can: up, down, left or right. The judge allows ten.",
    goal: "The stone slides until something stops it. Entering the goal wins, even in passing.",
    block: "A block stops the stone on the square before it, and breaks.",
    touch: "You cannot throw at a block that touches the stone.",
    edge: "There are no walls. A stone that leaves the board is lost.",
  },

  examples: {
    title: "Examples",
    glide: {
      name: "First throw",
      lesson: "The stone need not stop on the goal: passing over it wins.",
    },
    brake: {
      name: "The brake",
      lesson: "Only a block stops the stone, so only a block lets it turn.",
    },
    touch: {
      name: "Too close",
      lesson: "You cannot throw at a block that touches the stone. Go round it.",
    },
    dig: {
      name: "Digging",
      lesson: "Each throw breaks one block and leaves room for the next run-up.",
    },
    lane: {
      name: "Open a lane",
      lesson: "The block you break first clears the lane you need later.",
    },
    tour: {
      name: "Round the rink",
      lesson: "Each block stops the stone once, then breaks. Reach the goal in the fewest throws.",
    },
    detour: {
      name: "The long way",
      lesson: "The goal is diagonally next to the stone, yet seven throws away.",
    },
    choice: {
      name: "Crossroads",
      lesson: "Several throws look good. Work backward from the goal to find the one.",
    },
    ten: {
      name: "Exactly ten",
      lesson: "The tenth throw still counts. Programs often stop one short.",
    },
    limit: {
      name: "Over the limit",
      lesson: "A route exists, but the judge allows ten throws and answers -1.",
    },
    marathon: { name: "Marathon", lesson: "With no limit, a route can use up most of the board." },
    impossible: {
      name: "Out of reach",
      lesson: "Nothing stops the stone in line with the goal. One new block can fix that.",
    },
  },

  puzzle: {
    title: "New puzzle",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    expert: "Expert",
    range: (least: number, most: number) => `${least}–${most} throws`,
    next: "Next puzzle",
    making: "Making a puzzle…",
    failed: "No puzzle came of that try. Please try again.",
  },

  open: {
    title: "Paste or open",
    label: "Judge text, a grid or a link",
    help: "0 is ice, 1 a block, 2 the stone and 3 the goal. You can also paste or drop a file anywhere on the page.",
    file: "Open a file…",
    submit: "Show the board",
    drop: "Drop the file to open it",
    reading: (percent: number) => `Reading… ${percent}%`,
    empty: "There is no board in this text.",
    unreadable: "The file could not be read.",
  },

  link: {
    damaged: "This link is damaged, perhaps cut short.",
    cut: "This link has been cut short: part of it is missing. Copy all of it again.",
    long: (most: number) => `This link’s route is too long. The most is ${count(most, "throw")}.`,
  },

  list: {
    title: (n: number) => count(n, "board"),
    board: (n: number) => `Board ${n}`,
    solving: (done: number) => `Solving… ${done.toLocaleString("en")} done`,
    stopped: (left: number) => `Stopped with ${count(left, "board")} unsettled`,
    done: (limit: number): string =>
      limit === Infinity ? "All answered, with no limit" : `All answered, with a limit of ${limit}`,
    print: "Print a worksheet",
    copy: "Copy the answers",
    close: "Close the list",
  },

  drawings: {
    title: "My drawings",
    help:
      "Kept in this browser only. Safari deletes them after seven days of use without a visit here, " +
      "so save them to a file, which Paste or open reads back.",
    save: "Save to a file",
    name: "Name",
    versions: (n: number) => count(n, "version"),
    versionsHelp:
      "Each visit that changes a drawing adds a version. Edit any of them, and the result becomes the newest.",
    refused: "Not saved: this browser’s storage is full or blocked.",
    read: (stored: number, all: number) =>
      stored === all
        ? `Read ${count(all, "drawing")} from the file.`
        : `Only ${stored} of the file’s ${all} could be kept: storage is full or blocked.`,
    badLine: (line: number) =>
      `Line ${line} of these drawings is damaged or from a newer version. None was added.`,
    empty: "Nothing here yet. Change any board and it is saved.",
    unreadable: (n: number) =>
      `Left untouched: ${count(n, "record")}, damaged or from a newer version.`,
    remove: "Delete",
    restore: "Undo delete",
    more: "Show older",
  },

  marks: {
    preview: "Preview",
    add: "Add marks or axes",
    help: "Tap a square to ring it, or drag to draw an arrow. Do it again to take it away.",
    field: "Marks",
    clear: "Clear marks",
    axes: "Axes",
    axesFrom: { none: "No axes", zero: "Axes from 0", one: "Axes from 1" },
  },

  doubts: {
    overLimit: (throws: number, limit: number) =>
      `This route takes ${count(throws, "throw")}, which is over the limit of ${limit}.`,
    unproven: () => "The route is the best found so far. A shorter one may exist.",
    searching: () => "No route has been found yet. Still looking…",
    notFound: () => "No route was found, though one may exist.",
    impossible: () => "No route exists, so there is none to show.",
    working: "Working it out…",
    tooFar: "This step is too far into the search to draw again.",
  },

  export: {
    title: "Export",
    text: "Judge text",
    download: "Download",
    picture: "Picture",
    looks: {
      shown: "As shown",
      strip: "Strip of throws",
      noTree: "Without the tree",
      bare: "Board only",
    },
    svg: "Save SVG",
    png: "Save PNG",
    gif: "Save animated GIF",
    tooLong: (most: number) => `A strip has at most ${most} throws.`,
    encoding: (percent: number) => `Making the GIF… ${percent}%`,
  },

  worksheet: {
    name: "Name",
    rules:
      "Throw the stone (the disc with a handle) up, down, left or right. " +
      "It slides until a block stops it, and that block breaks. " +
      "You cannot throw at a block that touches the stone. " +
      "A stone that leaves the board is lost, and one that enters the goal (the target) wins.",
    task: (limit: number): string =>
      limit === Infinity
        ? "Find the fewest throws, or say that there is no route."
        : `Find the fewest throws, or say that there is no route within ${limit}.`,
    first: (printed: number, all: number) =>
      `These are the first ${printed} of ${count(all, "board")}.`,
    throws: "Throws",
    route: "Route",
    key: "Answers",
    noneWithin: (limit: number) => `No route within ${count(limit, "throw")}`,
    unsettled: (least: number) => `Not settled: at least ${least}, or no route`,
  },

  share: {
    title: "Share or embed",
    challenge: "Challenge link",
    challengeHelp: "opens in Play, with the route hidden",
    replay: "Replay link",
    replayHelp: "plays the route",
    computer:
      "These links work only on this computer, because the page runs here. Others can paste one into their own copy of the page.",
    network:
      "These links work only on this network. Others can paste one into their own copy of the page.",
    secret: "Hide the best count too, until it is won",
    embed: "The figure on show",
    link: "Link",
    linkHelp: "opens this figure on this page",
    snippet: "HTML",
    snippetHelp: "with the script beside your page",
    script: "Download curling-board.js",
    markdown: "Markdown",
    markdownHelp: "a picture that links to the figure",
    picture: "Download the picture",
    alt: (width: number, height: number) => `A Curling 2.0 board, ${width} × ${height}`,
    modes: { replay: "Replay", view: "Still", play: "Play", edit: "Draw", search: "Search" },
  },
};

export type Strings = typeof en;
