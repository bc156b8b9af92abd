// Machine-made translation.
import type { Mistake } from "../../../engine/check.ts";
import type { MistakeWords, Words } from "./en.ts";
import { clue, listed, symptom, truth } from "./findings/zh.ts";

const mistakes: Record<Mistake, MistakeWords> = {
  swapped: {
    name: "宽和高弄反了",
    explanation:
      "首行先给出宽度，所以棋盘是 h 行、每行 w 个数。请检查读入的顺序，以及每个下标用哪一个作边界。",
  },
  limit9: {
    name: "上限成了 9 次",
    explanation:
      "恰好 10 次投掷的路线也算成功。请检查结束搜索的比较条件、最优答案的初始值，以及输出 -1 的条件。",
  },
  limit11: {
    name: "上限成了 11 次",
    explanation:
      "需要 11 次投掷的棋盘，答案是 -1。投满 10 次之后就不能再投，哪怕下一次就能到达终点。",
  },
  noLimit: {
    name: "没有限制投掷次数",
    explanation:
      "需要超过 10 次投掷的棋盘，答案是 -1。第 10 次之后就应停止搜索，这也是搜索不超时的关键。",
  },
  edgeStops: {
    name: "边界挡住了冰壶",
    explanation:
      "棋盘四周没有墙：冰壶滑到边界就会出界，游戏失败。只有被障碍挡住的投掷才能继续往下搜索。",
  },
  touchingBlock: {
    name: "向紧挨着的障碍投掷",
    explanation: "冰壶不能朝紧挨着它的障碍投掷。请跳过这个方向，障碍保持不动。",
  },
  neverBreaks: {
    name: "障碍从不消失",
    explanation:
      "挡住冰壶的障碍会消失，之后的投掷可以滑过那一格。请在继续搜索之前移除它，之后再放回。",
  },
  notRestored: {
    name: "回溯时没有恢复障碍",
    explanation:
      "在一条路线上撞碎的障碍，尝试另一条路线时必须还在。请在递归调用之后把它放回，或者让每个状态各有一份棋盘。",
  },
  startStops: {
    name: "起点挡住了冰壶",
    explanation:
      "冰壶离开之后，起点就是普通的冰面。请在读入时把 2 改成 0，或者让冰壶能滑过这两种格子。",
  },
  goalNeedsStop: {
    name: "只有停在终点才算到达",
    explanation: "冰壶一进入终点就获胜，不需要障碍让它停下。请在滑过的每一格上都判断终点。",
  },
  visitedSquares: {
    name: "访问标记没有考虑撞碎的障碍",
    explanation:
      "同一格上，撞碎的障碍不同就是不同的状态，最短路线可能正需要它。请去掉访问标记：10 次的上限已经能让搜索结束。",
  },
  wrongWinKept: {
    name: "留下的是较长的路线，而不是最短的",
    explanation:
      "深度优先搜索找到的路线不按长短排列，所以要全部找出，再留下最短的。请确认：到达终点时只替换更长的答案，不会就此结束搜索，也不会把终点像障碍一样清除。",
  },
  neverBack: {
    name: "从不原路投回",
    explanation:
      "往回投并非徒劳：此时已有障碍被撞碎，冰壶可能停在新的位置。每次投掷之后都请尝试全部四个方向，包括反方向。",
  },
  mustTurn: {
    name: "撞击之后必须转向",
    explanation:
      "被撞的障碍已经消失，所以下一次可以继续朝同一方向投，也可以原路返回。每次投掷之后都请尝试全部四个方向。",
  },
  bestNotReset: {
    name: "多组数据之间没有重置最优答案",
    explanation:
      "搜索下一个棋盘时，前面棋盘留下的较小答案还在。请在读入每个棋盘的循环里重新初始化最优答案。",
  },
  gridNotReset: {
    name: "多组数据之间没有清空棋盘",
    explanation:
      "前面棋盘的障碍或终点还留在数组里，冰壶碰到了它们。请为每个棋盘清空数组，并且先判断格子是否在界内，再看它的内容。",
  },
};

const crossed = (does: string) => (number: number) => `第 ${number} 次投掷（标 ✕ 处）${does}。`;

export const zh: Words = {
  title: "检查我的程序",
  lead: "评测机只会说“Wrong Answer”。在这里找出你的程序做错的小棋盘，看看错在哪里。任何内容都不会离开本页。",
  known: "本页能识别的错误",
  command: "让命令替你运行程序",
  installing: "装好 Rust 后，在本项目的源代码目录中输入：",
  using: "它会尝试几千个棋盘，并缩小出错的那一个：",

  stepInput: "1. 用这个文件运行程序",
  sources: { tests: "测试文件", speed: "速度测试", own: "我自己的文件" },
  seed: "种子",
  badSeed: (most) => `种子必须是 0 到 ${most} 之间的整数。`,
  working: "请稍候…",
  boards: {
    tests: (boards) => `${boards} 个棋盘，专为暴露错误而构造。`,
    speed: (boards) =>
      `${boards} 个较难的棋盘。正常的程序用 C++ 不到 0.1 秒，用 Python 约 1 秒。投满 10 次后仍在搜索的程序不会结束，会被判“Time Limit Exceeded”。`,
    own: (boards) => `已读入 ${boards} 个棋盘。`,
  },
  howToRun: "如何运行",
  online: "使用在线编译器时，把文件复制到它的输入框即可。",
  ownHint: "你的程序读入的文件，格式与评测机相同。",
  input: { label: "你的输入文件", placeholder: "在此粘贴输入，或拖入文件" },
  copy: "复制",
  download: "下载",
  open: "打开文件",
  notOpened: "未能打开该文件，内容没有变化。",
  clear: "清空",
  tooLongToShow: "文本已载入，但太长，无法显示。",
  notKept: "浏览器无法保存这段文本，刷新后会丢失。",

  stepOutput: "2. 粘贴程序的输出",
  output: { label: "你的程序的输出", placeholder: "在此粘贴输出，或拖入文件" },
  needsInput: "正在等待第 1 步的文件。",
  expecting: (boards) => `应有 ${boards} 行，每个棋盘一个数。`,
  staleOutput: "这是上一个文件的输出。请用新文件运行程序，再粘贴它的输出。",
  read: (answers) => `已读入 ${answers} 个答案。`,
  leftOut: "已略去下面这些行。如果它们是你的程序输出的，评测机不会接受。",
  nothing: "输出是空的。程序必须从标准输入读入、向标准输出打印，不能使用 freopen。",
  noAnswer: "这里没有一行是答案（答案是单独占一行的整数）。文本的开头是：",
  interrupted: (line) =>
    `第 ${line} 行夹在两个答案之间。请只粘贴一次运行的输出。如果这是你的程序输出的，评测机不会接受：`,
  tooFew: (answers, boards) =>
    `${boards} 个棋盘只有 ${answers} 个答案。程序中途停止、卡住或漏掉了一些，或者复制不完整。`,
  next: "最后一个单独成行的整数之后是：",
  tooMany: (boards) =>
    `答案比棋盘（${boards} 个）多。请只粘贴一次运行的输出：每个棋盘一行，结尾的“0 0”不要输出。`,
  otherFile: (file) => `这是${file}的正确输出，不是第 1 步的文件的。`,
  knownFiles: { sample: "题目样例", tests: "某个种子的测试文件", speed: "速度测试文件" },

  allRight: (boards) => `${boards} 个答案全部正确`,
  rightOn: {
    tests: "这些棋盘只检验答案，不检验速度：会在评测机上超时的程序也能通过。",
    speed: "本页看不到运行用了多久。请与第 1 步给出的时间比较。",
    own: "这个文件未必能暴露所有错误，测试文件则是为此构造的。",
  },
  testSpeed: "接着测试速度",
  wrong: (wrong, boards) => `${boards} 个中错了 ${wrong} 个`,
  trying: "正在逐一尝试已知错误…",
  consistent: (name) => `与此错误相符：${name}`,
  unknown: "无法确定是哪种已知错误。",
  unfit: {
    tooFewBoards: "这些棋盘太少，不足以区分各种错误。测试文件则是为此构造的。",
    tooHard: "有些棋盘太难，无法在上面尝试所有已知错误。测试文件里没有这样的棋盘。",
  },
  mistake: ({ code }) => mistakes[code],
  symptom,
  clue,
  truth,

  wrongBoard: "做错的棋盘",
  smallestOnly: (shown) => `做错的棋盘（最小的 ${shown} 个）`,
  board: (number) => `第 ${number} 个`,
  rightAnswer: "正确答案",
  yourAnswer: "你的程序输出",
  trueSearch: (throws) => `真实的搜索（上限 ${throws} 次）`,
  shortest: (route) => `一条最短路线是：${listed(route)}。`,
  realRules: "按真实的规则",
  belief: {
    otherBoard: "这是有此错误的程序在内存中看到的棋盘。",
    missing: "框出的障碍被另一条路线撞碎后，没有放回。",
    believes: (route) => `这样的程序认定了这条路线：${listed(route)}。`,
    findsNone: "这样的程序找不到路线。",
    flaws: {
      neverMade: (number) => `它不会做出正确路线的第 ${number} 次投掷（标 ✕ 处）。`,
      overTheLimit: crossed("超过了 10 次的上限"),
      falls: crossed("实际上会滑出棋盘"),
      blocked: crossed("是不允许的：那一侧紧挨着障碍"),
      stopsElsewhere: crossed("实际上会停在另一格"),
      wins: crossed("实际上会进入终点"),
    },
  },
  copyBoard: "复制此棋盘作为输入",
  copyUpToHere: "复制到此棋盘为止的输入",
  whyEarlier:
    "复制的内容也包含前面的棋盘，因为程序可能留着它们的数据。输出的最后一行就是此棋盘的答案。",
  openBoard: "在棋盘页打开",
};
