const count = (n: number, one: string): string =>
  `${n.toLocaleString("en")} ${one}${n === 1 ? "" : "s"}`;

export const en = {
  title: "Curling 2.0: draw a board, watch it solved",
  close: "Close",
  stop: "Stop",
  throws: (n: number) => count(n, "throw"),
  noRoute: "No route",
  noRouteWithin: (limit: number) => `None within ${limit}`,
  unsettled: "Open to solve",

  tabs: {
    label: "Mode",
    edit: "Draw",
    play: "Play",
    search: "Watch the search",
    searchShort: "Search",
    replay: "Replay",
  },

  origins: {
    drawing: "Your drawing",
    link: "A shared board",
    puzzle: "A new puzzle",
    file: "An opened board",
    blank: "A new board",
  },

  saving: {
    saved: "Saved in this browser as you draw.",
    safari: "Safari deletes drawings after seven days of use without a visit here.",
    deleted: "Deleted from My drawings. An edit saves it as a new one.",
    refused: "Not saved: this browser’s storage is full or blocked. Use Share to keep the drawing.",
  },

  spoiler: {
    title: "Show the answer?",
    help: "That tab gives away the route of the board that you are playing.",
    stay: "Keep playing",
    show: "Show it",
  },

  rules: {
    title: "How it works",
    stone: "The stone slides until a block stops it. Off the edge, it is lost.",
    block: "The block then breaks.",
    cracks: "Cracks show those that the dotted route will break.",
    gap: "Dashes show where one stood. You cannot throw at a block that touches the stone.",
    goal: (limit: number): string =>
      limit < Infinity
        ? `Reach the goal in the fewest throws: ${limit} at most.`
        : "Reach the goal in the fewest throws.",
    short: "A block stops the stone once, then breaks. Reach the goal in the fewest throws.",
    howToDraw: "Press a square to add or remove a block. Drag the stone or the goal.",
    howToPlay: "Keys: arrows throw, Z undoes, R restarts, H hints.",
  },

  examples: {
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
      lesson: "Five blocks steer the stone right round the rink.",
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

  fresh: {
    title: "New",
    blank: "Blank board",
    blankHelp: "Draw your own",
    puzzle: "A puzzle to play",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    expert: "Expert",
    range: (least: number, most: number) => `${least}–${most} throws`,
    next: "Next puzzle",
    another: "Try a fresh puzzle",
    making: "Making a puzzle…",
    failed: "That failed. Try again.",
  },

  open: {
    title: "Open",
    examples: "Examples",
    drawings: "My drawings",
    paste: "Paste or file",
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
    print: "Print a worksheet",
    copy: "Copy the answers",
    /** Undefined if the boards have different limits. */
    copyWith: (limit: number | undefined): string => {
      if (limit === undefined) return "Copy the answers (each board’s own limit)";
      return `Copy the answers (${limit < Infinity ? `limit ${limit}` : "no limit"})`;
    },
    close: "Close the list",
  },

  drawings: {
    all: "All drawings",
    help: "Kept in this browser only. Save them to a file, which Open reads back.",
    save: "Save to a file",
    name: "Name",
    versions: (n: number) => count(n, "version"),
    versionsHelp:
      "A version is kept from each visit, and from before squares are cut off. Edit one, and the result becomes the newest.",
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
    add: "Add marks or axes",
    done: "Done with marks",
    help: "Tap a square to ring it, or drag to draw an arrow. Do it again to take it away.",
    field: "Marks",
    axes: "Axes",
    axesFrom: (first: number | null): string => (first === null ? "No axes" : `Axes from ${first}`),
  },

  worksheet: {
    name: "Name",
    rules:
      "Throw the stone (the disc with a handle) up, down, left or right. " +
      "It slides until a block stops it, and that block breaks. " +
      "You cannot throw at a block that touches the stone. " +
      "A stone that leaves the board is lost, and one that enters the goal (the target) wins.",
    /** Undefined if the boards have different limits. */
    task: (limit: number | undefined): string =>
      `Find the fewest throws, or say that there is no route${Number.isFinite(limit) ? ` within ${limit}` : ""}.`,
    limit: (limit: number) => `(at most ${count(limit, "throw")})`,
    first: (printed: number, all: number) =>
      `These are the first ${printed} of ${count(all, "board")}.`,
    throws: "Throws",
    route: "Route",
    key: "Answers",
    noneWithin: (limit: number) => `No route within ${count(limit, "throw")}`,
    unsettled: (least: number) => `Not settled: at least ${least}, or no route`,
  },

  share: {
    title: "Share",
    what: "What to send",
    how: "How to send it",
    preview: "Preview",
    working: "Working it out…",
    tooFar: "This step is too far into the search to draw.",
    subjects: {
      route: "Best route",
      thisRoute: "This route",
      game: "My throws",
      challenge: "Challenge",
      search: "Search",
      drawing: "Drawing",
    },
    about: {
      route: "The board with its route.",
      game: "The throws that you have made in Play, whether or not they win.",
      challenge: "The board to play, with its route hidden.",
      search: "The search, with the strategy and the order that you chose.",
      drawing: "The board to draw on, with its answer.",
    },
    unproven: "It is the best found so far, and a shorter one may exist.",
    overLimit: (throws: number, limit: number) =>
      `It takes ${count(throws, "throw")}, which is over the limit of ${limit}.`,
    ways: { link: "Link", embed: "Embed", picture: "Picture", text: "Text" },
    startAt: (at: number, isStep: boolean) =>
      `At ${isStep ? "step" : "throw"} ${at}, where I stopped`,
    secret: "Hide the best count too, until it is won",
    tree: "With the tree",
    still: "A still figure, with no controls",
    strip: "A frame for each throw",
    noStrip: "This route is too long to give each throw a frame.",
    copyLink: "Copy the link",
    computer:
      "The link opens only on this computer, because the page runs here. Others can paste it into their own copy of the page.",
    network:
      "The link opens only on this network. Others can paste it into their own copy of the page.",
    copyHtml: "Copy the HTML",
    script: "Download the script",
    scriptHelp: "Put the script, curling-board.js, beside your page.",
    noScript: "Could not load widget-source.js. It belongs beside this page.",
    png: "Save PNG",
    svg: "Save SVG",
    gif: "Save animated GIF",
    encoding: (percent: number) => `Making the GIF… ${percent}%`,
    markdown: "Copy Markdown",
    markdownHelp: "The Markdown shows the saved PNG, and links it to this page.",
    alt: (width: number, height: number) => `A Curling 2.0 board, ${width} × ${height}`,
    judgeText: "The board as the judge gives it.",
    copyText: "Copy the text",
    download: "Download",
  },
};

export type Strings = typeof en;
