// Machine-made translation.
import { tell } from "./clues/index.ts";
import { clues } from "./clues/zh.ts";
import type { MistakeWords, Words } from "./en.ts";

const mistakes: Record<string, MistakeWords> = {
  swapped: {
    name: "宽和高弄反了",
    explanation:
      "首行先给出宽度，所以棋盘是 h 行、每行 w 个数。请检查读入的顺序，以及每个下标用哪一个作边界。",
  },
  "limit-9": {
    name: "上限成了 9 次",
    explanation:
      "恰好 10 次投掷的路线也算成功。请检查结束搜索的比较条件、最优答案的初始值，以及输出 -1 的条件。",
  },
  "limit-11": {
    name: "上限成了 11 次",
    explanation:
      "需要 11 次投掷的棋盘，答案是 -1。投满 10 次之后就不能再投，哪怕下一次就能到达终点。",
  },
  "no-limit": {
    name: "没有限制投掷次数",
    explanation:
      "需要超过 10 次投掷的棋盘，答案是 -1。第 10 次之后就应停止搜索，这也是搜索不超时的关键。",
  },
  "edge-stops": {
    name: "边界挡住了冰壶",
    explanation:
      "棋盘四周没有墙：冰壶滑到边界就会出界，游戏失败。只有被障碍挡住的投掷才能继续往下搜索。",
  },
  "touching-block": {
    name: "向紧挨着的障碍投掷",
    explanation: "冰壶不能朝紧挨着它的障碍投掷。请跳过这个方向，障碍保持不动。",
  },
  "never-breaks": {
    name: "障碍从不消失",
    explanation:
      "挡住冰壶的障碍会消失，之后的投掷可以滑过那一格。请在继续搜索之前移除它，之后再放回。",
  },
  "not-restored": {
    name: "回溯时没有恢复障碍",
    explanation:
      "在一条路线上撞碎的障碍，尝试另一条路线时必须还在。请在递归调用之后把它放回，或者让每个状态各有一份棋盘。",
  },
  "start-stops": {
    name: "起点挡住了冰壶",
    explanation:
      "冰壶离开之后，起点就是普通的冰面。请在读入时把 2 改成 0，或者让冰壶能滑过这两种格子。",
  },
  "goal-needs-stop": {
    name: "只有停在终点才算到达",
    explanation: "冰壶一进入终点就获胜，不需要障碍让它停下。请在滑过的每一格上都判断终点。",
  },
  "visited-squares": {
    name: "访问标记没有考虑撞碎的障碍",
    explanation:
      "同一格上，撞碎的障碍不同就是不同的状态，最短路线可能正需要它。请去掉访问标记：10 次的上限已经能让搜索结束。",
  },
  "wrong-win-kept": {
    name: "留下的是较长的路线，而不是最短的",
    explanation:
      "深度优先搜索找到的路线不按长短排列，所以要全部找出，再留下最短的。请确认：到达终点时只替换更长的答案，不会就此结束搜索，也不会把终点像障碍一样清除。",
  },
  "never-back": {
    name: "从不原路投回",
    explanation:
      "往回投并非徒劳：此时已有障碍被撞碎，冰壶可能停在新的位置。每次投掷之后都请尝试全部四个方向，包括反方向。",
  },
  "must-turn": {
    name: "撞击之后必须转向",
    explanation:
      "被撞的障碍已经消失，所以下一次可以继续朝同一方向投，也可以原路返回。每次投掷之后都请尝试全部四个方向。",
  },
  "best-not-reset": {
    name: "多组数据之间没有重置最优答案",
    explanation:
      "搜索下一个棋盘时，前面棋盘留下的较小答案还在。请在读入每个棋盘的循环里重新初始化最优答案。",
  },
  "grid-not-reset": {
    name: "多组数据之间没有清空棋盘",
    explanation:
      "前面棋盘的障碍或终点还留在数组里，冰壶碰到了它们。请为每个棋盘清空数组，并且先判断格子是否在界内，再看它的内容。",
  },
};

export const zh: Words = {
  title: "检查我的程序",
  lead: "评测机只会说“Wrong Answer”。在这里找出你的程序做错的最小棋盘，以及可能的错误。任何内容都不会离开本页。",
  known: "本页能识别的错误",
  command: "在命令行上，这条命令还会运行你的程序，并缩小出错的输入：",

  stepInput: "用这个文件运行程序",
  crafted: "测试文件",
  speed: "速度测试",
  ourFile: "用来运行程序的文件",
  own: "我自己的文件",
  seed: "种子",
  badSeed: (most) => `种子必须是 0 到 ${most} 之间的整数。`,
  crafting: "正在生成文件…",
  craftedBoards: (boards) => `${boards} 个棋盘，专为暴露错误而构造。`,
  speedBoards: (boards) =>
    `${boards} 个较难的棋盘。正常的程序用 C++ 不到 0.1 秒，用 Python 约 1 秒。如果你的程序 30 秒还没结束，多半是投满 10 次后仍在搜索，评测机会判“Time Limit Exceeded”。`,
  howToRun: "如何运行",
  online: "使用在线编译器时，把文件复制到它的输入框即可。",
  silent: "如果程序没有任何输出，请检查是否留着本地测试用的 freopen。",
  ownHint: "你的程序读入的文件，格式与评测机相同。",
  reading: "正在读取…",
  ownBoards: (boards) => `已读入 ${boards} 个棋盘。`,
  input: { label: "你的输入文件", placeholder: "在此粘贴输入，或拖入文件" },
  copy: "复制",
  download: "下载",
  open: "打开文件",
  clear: "清空",
  tooLongToShow: "文本已载入，但太长，无法显示。",
  notKept: "浏览器无法保存这段文本，刷新后会丢失。",

  stepOutput: "粘贴程序的输出",
  output: { label: "你的程序的输出", placeholder: "在此粘贴输出，或拖入文件" },
  needsInput: "正在等待第 1 步的文件。",
  expecting: (boards) => `应有 ${boards} 行，每个棋盘一个数。`,
  staleOutput: "这是上一个文件的输出。请用新文件运行程序，再粘贴它的输出。",
  checking: "正在检查…",
  read: (answers) => `已读入 ${answers} 个答案。`,
  skipped: {
    Prompt: "已略去命令行自己输出的行。",
    Ide: "已略去 IDE 自己输出的行。如果它们是你的程序输出的，评测机不会接受。",
  },
  causes: {
    Nothing: () => "这里没有任何答案。如果程序没有输出，请检查是否留着本地测试用的 freopen。",
    Source: () => "这看起来是源代码。本页不能运行它：请用第 1 步的文件运行程序，再粘贴输出。",
    Crash: ({ line, text }) =>
      `程序崩溃了。第 ${line} 行是“${text}”。这通常是数组下标越界。C 或 C++ 可以加上 -g -fsanitize=address,undefined 编译后再运行，查看出错位置。`,
    Exception: ({ line }) => `程序因错误而停止。从第 ${line} 行开始的报告说明了错误的原因和位置。`,
    NotRun: ({ line, text }) =>
      `程序没有启动。第 ${line} 行是“${text}”。请确认它能通过编译，并参看第 1 步的“如何运行”。`,
    SharedLine: ({ line, text }) => `第 ${line} 行有多个数：“${text}”。每个答案请单独占一行。`,
    StrayText: ({ line, text }) =>
      `第 ${line} 行不是答案：“${text}”。评测机只接受数字，不能有提示语、标签或调试输出。`,
    Sample: () => "这是题目样例的正确输出。请用第 1 步的文件运行程序。",
    CutShort: ({ answers }, boards) =>
      `应有 ${boards} 个答案，输出在第 ${answers} 个之后就结束了。可能是复制不完整，也可能是程序在那里停止或崩溃了。`,
    CutInLast: () => "输出似乎在最后一个数的中间被截断了。请重新复制到末尾。",
    LostTop: ({ answers }, boards) =>
      `缺少开头：这些答案对应 ${boards} 个棋盘中的最后 ${answers} 个。请向上滚动后全部复制，或把输出存成文件再打开。`,
    CutInFirst: () => "复制似乎是从一个数的中间开始的，缺少开头。请从第一行重新复制。",
    NoMinusOne: () => "这些是去掉了 -1 的正确答案。没有路线的棋盘也要输出 -1。",
    TooMany: ({ answers }, boards) =>
      `行数太多：${boards} 个棋盘却有 ${answers} 个答案。每个棋盘输出一行，结尾的“0 0”不要输出。`,
    Repeated: () => "这里有不止一次运行的输出。请只粘贴最后一次的。",
    Unrelated: ({ answers }, boards) =>
      `${boards} 个棋盘却有 ${answers} 个答案，与开头和结尾的棋盘都对不上。这可能是另一个文件的输出；否则请确认程序为每个棋盘恰好输出一行。`,
  },
  rightForSeed: (seed) => `这是种子 ${seed} 的测试文件的正确输出，不是第 1 步的文件的。`,
  rightForSpeed: "这是速度测试文件的正确输出，不是第 1 步的文件的。",
  useThatFile: "改用那个文件",
  pastedInput: "这看起来是输入文件。请只粘贴程序的输出。",
  unanswered: (board) => `查看第一个没有答案的棋盘（第 ${board} 个）。`,

  allRight: (boards) => `${boards} 个答案全部正确`,
  rightOn: {
    crafted: "这些棋盘只检验答案，不检验速度：会在评测机上超时的程序也能通过。",
    speed: "本页看不到运行用了多久。请与第 1 步给出的时间比较。",
    own: "这个文件未必能暴露所有错误，测试文件则是为此构造的。",
  },
  testSpeed: "接着测试速度",
  wrong: (wrong, boards) => `${boards} 个中错了 ${wrong} 个`,
  oneFits: "有一种已知错误给出的答案与你的完全相同。",
  noneFits: "它们从小到大列在下方。",
  consistent: (name) => `与此错误相符：${name}`,
  trying: "正在逐一尝试已知错误…",
  tryingNote: "棋盘较难时需要一些时间。",
  shared: "错误答案的共同点",
  clue: (clue) => tell(clue, clues),
  anotherFile: "这是另一个文件的输出吗？",
  likeChance:
    "这些答案的正确率与随机猜测相当。请确认程序读的是第 1 步的文件，而不是 freopen 指定的文件。如果没错，请从下面最小的棋盘查起。",
  unknown: "无法确定是哪种错误",
  unknownAdvice: "请在下面最小的棋盘上逐次投掷地跟踪你的程序。",
  tooFewBoards: "这些棋盘太少，不足以区分各种错误。测试文件则是为此构造的。",
  tooHard: "有些棋盘太难，无法在上面尝试所有已知错误。测试文件里没有这样的棋盘。",
  mistake: (mistake) => mistakes[mistake.code] ?? mistake,

  wrongBoards: "做错的棋盘，从小到大",
  smallestOnly: (shown) => `做错的棋盘中最小的 ${shown} 个`,
  board: (number) => `棋盘 ${number}`,
  rightAnswer: "正确答案",
  yourAnswer: "你的程序输出",
  believedRoute: "这样的程序所认定的路线",
  replay: "重放",
  noBelief: "没有相符的已知错误，因此无法得知它走了哪条路线。",
  otherBoard: "这是这样的程序在内存中看到的棋盘。",
  missing: "红框处的障碍被另一条路线撞碎后，没有放回。",
  outside: "红色的格子在真实棋盘之外。",
  illegal: (number, really) => `这样的程序认定了这条路线，但第 ${number} 次投掷${really}。`,
  really: {
    limit: "超过了 10 次的上限",
    fell: "实际上会滑出棋盘",
    blocked: "是不允许的：那一侧紧挨着障碍",
    stopped: "实际上会停在另一格",
    goal: "实际上会进入终点",
  },
  settles: (number) =>
    `这样的程序不会做出正确路线的第 ${number} 次投掷（图中打叉处），于是选了更长的路线。`,
  stuck: (number) =>
    `这样的程序不会做出正确路线的第 ${number} 次投掷（图中打叉处），也找不到别的路线。`,
  longer: "这样的程序留下了这条路线。它能到达终点，但不是最短的。",
  believes: "这样的程序认定了这条路线。",
  findsNone: "这样的程序在上面找不到路线。",
  oldBest: "这样的程序还留着前面棋盘的最优答案，而这里没有比它更短的路线。",
  copyBoard: "复制此棋盘作为输入",
  copyUpToHere: "复制到此棋盘为止的输入",
  whyEarlier:
    "复制的内容也包含前面的棋盘，因为程序可能留着它们的数据。输出的最后一行就是此棋盘的答案。",
  openBoard: "在棋盘页打开",
};
