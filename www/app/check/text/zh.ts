// Machine-made translation.
import type { MistakeWords, Words } from "./en.ts";

const mistakes: Record<string, MistakeWords> = {
  swapped: {
    name: "宽和高弄反了",
    explanation:
      "首行先给出宽度，所以棋盘是 h 行、每行 w 个数。请检查读入的顺序，以及每个下标用哪一个作边界。",
  },
  "limit-9": {
    name: "上限成了 9 次",
    explanation: "恰好 10 次投掷的路线也算成功。请检查结束搜索的比较条件，以及最优答案的初始值。",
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
    name: "用了按格子记录的访问标记",
    explanation:
      "同一格上，撞碎的障碍不同就是不同的状态，最短路线可能正需要它。请去掉访问标记：10 次的上限已经能让搜索结束。",
  },
  "first-route": {
    name: "把最先找到的路线当成最优",
    explanation:
      "深度优先搜索最先找到的不一定是最短路线。到达终点后请继续搜索，并输出最少的投掷次数。",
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
  own: "我自己的文件",
  seed: "种子",
  badSeed: (most) => `种子必须是 0 到 ${most} 之间的整数。`,
  crafting: "正在生成文件…",
  craftedBoards: (boards) => `${boards} 个棋盘，专为暴露错误而构造。运行：`,
  ownHint: "你的程序读入的文件，格式与评测机相同。",
  reading: "正在读取…",
  ownBoards: (boards) => `已读入 ${boards} 个棋盘。`,
  input: { label: "你的输入文件", placeholder: "在此粘贴输入，或拖入文件" },
  copy: "复制",
  copied: "已复制",
  notCopied: "无法复制",
  download: "下载",
  open: "打开文件",
  clear: "清空",
  tooLongToShow: "文本已载入，但太长，无法显示。",

  stepOutput: "粘贴程序的输出",
  output: { label: "你的程序的输出", placeholder: "在此粘贴输出，或拖入文件" },
  needsInput: "正在等待第 1 步的文件。",
  expecting: (boards) => `应有 ${boards} 行，每个棋盘一个数。`,
  staleOutput: "这是上一个文件的输出。请用新文件运行程序，再粘贴它的输出。",
  checking: "正在检查…",
  read: (answers) => `已读入 ${answers} 个答案。`,
  strayText: (line, text) =>
    `第 ${line} 行不是答案：“${text}”。评测机只接受数字，不能有提示语、标签或调试输出。`,
  sharedLine: (line, text) => `第 ${line} 行有多个数：“${text}”。每个答案请单独占一行。`,
  pastedInput: "这看起来是输入文件。请只粘贴程序的输出。",
  tooFew: (answers, boards) =>
    `行数太少：${boards} 个棋盘只有 ${answers} 个答案。程序可能崩溃、提前结束或漏掉了 -1，也可能这是另一个文件的输出。`,
  unanswered: (board) => `查看第一个没有答案的棋盘（第 ${board} 个）。`,
  tooMany: (answers, boards) =>
    `行数太多：${boards} 个棋盘却有 ${answers} 个答案。程序可能为结尾的“0 0”或找到的每条路线都输出了一行，也可能这是另一个文件的输出。`,

  allRight: (boards) => `${boards} 个答案全部正确`,
  rightOnCrafted: "没有发现任何已知错误。如果评测仍不通过，请换一个种子，或检查运行时间。",
  rightOnOwn: "这个文件未必能暴露所有错误，测试文件则是为此构造的。",
  wrong: (wrong, boards) => `${boards} 个中错了 ${wrong} 个`,
  oneFits: "有一种已知错误给出的答案与你的完全相同。",
  severalFit: "有几种已知错误给出的答案都与你的完全相同，用更多棋盘可以区分它们。",
  noneFits: "其中最小的棋盘见下方。",
  consistent: (name) => `与此错误相符：${name}`,
  trying: "正在逐一尝试已知错误…",
  tryingNote: "棋盘较难时需要一些时间。",
  unknown: "没有哪种已知错误能重现这些答案",
  unknownAdvice: "程序可能有别的错误，或者不止一处。请用下面最小的棋盘运行它，逐次投掷地跟踪。",
  gaveUp: "有些棋盘太难，无法在上面尝试所有已知错误。测试文件里没有这样的棋盘。",
  mistake: (mistake) => mistakes[mistake.code] ?? mistake,

  wrongBoards: "做错的棋盘，从小到大",
  smallestOnly: (shown) => `做错的棋盘中最小的 ${shown} 个`,
  whichMistake: "按哪种错误显示程序认定的路线",
  board: (number) => `棋盘 ${number}`,
  rightAnswer: "正确答案",
  yourAnswer: "你的程序输出",
  believedRoute: "这样的程序所认定的路线",
  replay: "重放",
  noBelief: "没有相符的已知错误，因此无法得知它走了哪条路线。",
  otherBoard: "这是这样的程序在内存中看到的棋盘。",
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
  believes: "这样的程序认定了这条路线。",
  findsNone: "这样的程序在上面找不到路线。",
  oldBest: "这样的程序还留着前面棋盘的最优答案，而这里没有比它更短的路线。",
  copyBoard: "复制此棋盘作为输入",
  copyUpToHere: "复制到此棋盘为止的输入",
  openBoard: "在棋盘页打开",
};
