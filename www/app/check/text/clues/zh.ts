// Machine-made translation.
import type { ClueWords, Side } from "./index.ts";

const edge = { Up: "上", Down: "下", Left: "左", Right: "右" };
const line = { Up: "第一行", Down: "最后一行", Left: "第一列", Right: "最后一列" };
const route = (does: string): string => `每条最短路线都${does}`;
const falls = (side: Side): string => `冰壶能从${edge[side]}边界滑出`;

export const clues: ClueWords = {
  pattern: (text) => `每个错误答案都${text}。`,
  patterns: {
    ForNoRoute: (got) => `是 ${got}，而正确答案是 -1`,
    OneTooMany: "多了 1",
    OneTooFew: "少了 1",
    NoRoute: "是 -1，而实际上有路线",
    Longer: "偏大，但从不是 -1",
    TooLarge: "偏大，或在有路线时输出了 -1",
    TooSmall: "偏小，或在应为 -1 时输出了次数",
  },
  shared: (group, fact, rightWith, right) =>
    `${group}，${fact}。做对的 ${right} 个棋盘中有 ${rightWith} 个也是如此。`,
  groups: {
    All: "在每个做错的棋盘上",
    TooLarge: "凡是程序漏掉最短路线的棋盘",
    TooSmall: "凡是程序算出了不存在的路线的棋盘",
  },
  facts: {
    Touches: (side) => route(`要用到${line[side]}`),
    TouchesFirst: route("要用到第一行或第一列"),
    TouchesLast: route("要用到最后一行或最后一列"),
    Throws: (side) => route(`要向${edge[side]}投掷`),
    ColumnPastHeight: route("要用到序号（从 1 数起）大于高度的列"),
    RowPastWidth: route("要用到序号（从 1 数起）大于宽度的行"),
    GoesBack: route("要原路投回"),
    GoesOn: route("要连续两次朝同一方向投掷"),
    CrossesStart: route("会回到起点"),
    CrossesBroken: route("会进入被撞碎的障碍所在的格子"),
    MovesOneSquare: route("有一次只移动一格的投掷"),
    TakesAtLeast: (throws) => route(`至少投掷 ${throws} 次`),
    WallHelps: (side) => `如果${edge[side]}边界有墙，答案会更好`,
    FallsOnLeftover: (side) => `${falls(side)}，而前面较大的棋盘恰好在那里有障碍或终点`,
    FallsOpposite: (side) => `${falls(side)}，而对面的边界上有障碍或终点`,
    Falls: (side) => `在获胜之前，${falls(side)}`,
    Breaks: (side) => `在获胜之前，向${edge[side]}的投掷能撞碎障碍`,
    TouchingHelps: "如果能朝紧挨着的障碍投掷，答案会更好",
    TwentyWide: "宽度是 20",
    TwentyTall: "高度是 20",
    Wide: "宽度大于高度",
    Tall: "高度大于宽度",
    AfterLarger: "前面有更宽或更高的棋盘",
  },
  place: (text) => `这类错误通常出在${text}。`,
  places: {
    EdgeTooNear: (side) => `${edge[side]}边界的判断：请确认冰壶能用到${line[side]}`,
    EdgeTooFar: (side) =>
      `${edge[side]}边界的判断：请确认不会读取${line[side]}之外的格子，且滑出棋盘即失败`,
    Edges: "边界判断：请确认不会读取棋盘之外的格子，且滑出棋盘即失败",
    Numbering: "边界判断：请确认它与数组的行列编号一致，都从 0 或都从 1 数起",
    Sides: "边界判断或读入棋盘的循环：请确认列对应宽度，行对应高度",
    Array: "数组大小或边界判断：最大的棋盘没有多余的格子容纳越界的下标",
    Throw: (side) =>
      `向${edge[side]}投掷的代码。如果四个方向共用一个循环，请检查方向表，并确认每次投掷之后棋盘和变量都恢复原样`,
    Slide: "滑行的第一步：只有那一侧紧挨着障碍时才不能投掷",
    Blocks: "撞碎障碍和放回障碍的那几行",
    Start: "对起点的处理：冰壶离开后，起点就是冰面",
    Pruning:
      "跳过某些方向或格子的判断：四个方向都必须尝试，请找找该写 continue 却写成 break 或 return 的地方",
    Limit: "投掷次数的计数、10 次的上限或当前最优答案",
    Reset: "某个没有为每个棋盘重新初始化的变量",
    Print: "输出答案的那一行：10 次之内没有路线时必须输出 -1",
  },
};
