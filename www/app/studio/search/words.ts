// The Chinese and Japanese are machine-made.
import { translated } from "../../../ui/language.ts";
import { throws } from "../../../widget/words.ts";
import { following } from "../../shell/language.ts";

const en = {
  panel: "About the search",
  compare: "Positions that each search tries",
  names: { plain: "Plain", pruned: "Pruned", bounded: "Bounded" },
  notes: {
    plain: "Plain tries every route, up to the limit.",
    pruned: "Pruned turns back where it cannot beat its best route.",
    bounded:
      "Bounded allows one more throw each round (≤), and turns back if throws + bound is more.",
  },
  counting: "Still counting…",
  unfinished: "A count with + is too large to finish.",
  allFind: (count: number): string => `All three find ${throws(count)}.`,
  noneWithin: "All three find no route within the limit.",
  noneAtAll: "All three find no route.",
  order: "Directions in order",
  legend: "How to read it",
  terms:
    "A position is the board at the start (S), or after a throw breaks a block. A step tries a throw or turns back. An arrow is a throw:",
  key: {
    current: "The step on show",
    stack: "On the stack: the route being tried",
    left: "Broke a block, and was taken back",
    failed: "Fell off, was blocked, or won no sooner",
    goal: "A win; at the end, the best route",
    untried: "Not tried",
    heap: "Positions folded away. Press + to open.",
    saved: "Positions that Plain would also try",
    bound: "On the ice, the bound: a win from there takes at least this many throws. ∞ is never.",
  },
};

const zh: typeof en = {
  panel: "关于搜索",
  compare: "每种搜索尝试的局面数",
  names: { plain: "朴素", pruned: "剪枝", bounded: "下界" },
  notes: {
    plain: "朴素搜索尝试上限以内的所有路线。",
    pruned: "剪枝搜索在不可能优于当前最优时返回。",
    bounded: "下界搜索每轮多允许一次投掷（≤），已投次数加下界超过它就返回。",
  },
  counting: "仍在计数…",
  unfinished: "带 + 的数量太大，没有数完。",
  allFind: (count) => `三者的答案都是 ${count} 次。`,
  noneWithin: "三者在上限以内都没有找到路线。",
  noneAtAll: "三者都没有找到路线。",
  order: "方向的顺序",
  legend: "怎么看",
  terms:
    "局面是开始时（S）或撞碎一个障碍之后的棋盘。一步是尝试一次投掷，或者返回。每个箭头是一次投掷：",
  key: {
    current: "当前这一步",
    stack: "在栈上：正在尝试的路线",
    left: "撞碎过障碍，已经撤回",
    failed: "滑出、被挡住，或到达终点但没有更短",
    goal: "到达终点；结束时是最优路线",
    untried: "未尝试",
    heap: "折叠起来的局面数。按 + 展开。",
    saved: "朴素搜索还会尝试的局面数",
    bound: "冰面上是下界：从那里获胜至少需要的投掷次数。∞ 表示无法获胜。",
  },
};

const ja: typeof en = {
  panel: "探索について",
  compare: "各探索が調べる局面数",
  names: { plain: "全探索", pruned: "枝刈り", bounded: "下界" },
  notes: {
    plain: "全探索は上限までのすべてのルートを試します。",
    pruned: "枝刈りは最短を更新できない所で引き返します。",
    bounded: "下界は許す投数（≤）を 1 ずつ増やし、投数＋下界がそれを超えると引き返します。",
  },
  counting: "数えています…",
  unfinished: "+ の付いた数は大きすぎて数え切れません。",
  allFind: (count) => `どれも答えは ${count} 投です。`,
  noneWithin: "どれも上限内のルートなしです。",
  noneAtAll: "どれもルートなしです。",
  order: "方向の順番",
  legend: "見かた",
  terms:
    "局面は、最初の盤面（S）かブロックを壊した後の盤面です。1 ステップで 1 投試すか、引き返します。矢印は 1 投です。",
  key: {
    current: "表示中のステップ",
    stack: "スタック上：試しているルート",
    left: "ブロックを壊し、その後戻した",
    failed: "盤外、動けない、または短くないゴール",
    goal: "ゴール。終了時は最短ルート",
    untried: "未探索",
    heap: "畳んだ局面の数。+ で開きます。",
    saved: "全探索ならさらに試す局面の数",
    bound: "氷の上の数は下界：そこから最低限必要な投数。∞ は到達不能。",
  },
};

export const words = following(translated(en, zh, ja));
