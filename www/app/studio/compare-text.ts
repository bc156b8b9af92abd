import { translated } from "../../ui/language.ts";

const en = {
  title: "Positions tried on this board",
  plain: { name: "Plain", note: "Every route, up to the limit" },
  pruned: { name: "Pruned", note: "Cut off at the best so far" },
  bounded: { name: "Bounded", note: "Deepens, led by a lower bound" },
  counting: "Still counting…",
  stopped: "Stopped before the end",
  stop: "Stop",
  resume: "Go on",
  /** 0 is no route. */
  agree: (throws: number, limited: boolean): string =>
    throws
      ? `All three find ${throws} ${throws === 1 ? "throw" : "throws"}.`
      : `All three find no route${limited ? " within the limit" : ""}.`,
};

// The Chinese and Japanese are machine-made.
export const comparisonText = translated(
  en,
  {
    title: "在此棋盘上尝试的局面数",
    plain: { name: "朴素搜索", note: "尝试上限以内的所有路线" },
    pruned: { name: "剪枝", note: "不可能优于当前最优就返回" },
    bounded: { name: "下界", note: "借助下界迭代加深" },
    counting: "仍在计数…",
    stopped: "已停止，尚未搜完",
    stop: "停止",
    resume: "继续",
    agree: (throws, limited) =>
      throws
        ? `三者的答案都是 ${throws} 次。`
        : `三者${limited ? "在上限以内" : ""}都没有找到路线。`,
  },
  {
    title: "この盤面で調べた局面数",
    plain: { name: "全探索", note: "上限までのすべての手順" },
    pruned: { name: "枝刈り", note: "暫定の最短手数で打ち切る" },
    bounded: { name: "下界", note: "下界を使った反復深化" },
    counting: "数えています…",
    stopped: "途中で停止しました",
    stop: "停止",
    resume: "再開",
    agree: (throws, limited) =>
      throws
        ? `どれも答えは ${throws} 投です。`
        : `どれも${limited ? "上限以内の" : ""}手順なしです。`,
  },
);
