// Machine-made translation of the symptoms, the clues and the truth, whose English is in Rust.
import type { Clue, Fact, Position, Symptom, Truth, Worded } from "../../../../engine/check.ts";
import type { Direction } from "../../../../engine/index.ts";

const way = { up: "上", down: "下", left: "左", right: "右" };
const line = { up: "第一行", down: "最后一行", left: "第一列", right: "最后一列" };

export const listed = (route: Direction[]): string => route.map((each) => way[each]).join("、");

export function symptom({ data }: Worded<Symptom>, printed: string): string {
  return {
    always: `每个棋盘都输出 ${printed}。`,
    neverThrows: "从不输出 1 到 10 的投掷次数。",
    forNoRoute: `每个错误答案都是 ${printed}，而正确答案是 -1。`,
    oneTooMany: "每个错误答案都多了 1。",
    oneTooFew: "每个错误答案都少了 1。",
    prints: `程序输出了 ${printed}，但答案只能是 -1 或 1 到 10。`,
    noRoute: "每个错误答案都是 -1，而实际上有路线。",
    tooLarge: "每个错误答案都偏大，或在有路线时输出了 -1。",
    tooSmall: "每个错误答案都偏小，或在应为 -1 时输出了次数。",
  }[data.kind];
}

export function clue({ data: { fact, rightWith, right } }: Worded<Clue>): string[] {
  const [clause, place] = describe(fact);
  return [
    `在每个做错的棋盘上，${clause}。做对的 ${right} 个棋盘中有 ${rightWith} 个也是如此。`,
    `这类错误通常出在${place}。`,
  ];
}

function describe(fact: Fact): [clause: string, place: string] {
  const route = (does: string): string => `每条最短路线都${does}`;
  const numbering = "边界判断：请确认它与数组的行列编号一致，都从 0 或都从 1 数起";
  const sides = "边界判断或读入棋盘的循环：请确认列对应宽度，行对应高度";
  const firstStep = "滑行的第一步：当且仅当那一侧紧挨着障碍时才不能投掷";
  const inside = (side: Direction): string =>
    `${way[side]}边界的判断：请确认冰壶能用到${line[side]}`;
  const oneWay = "只与这个方向有关的地方：它自己的代码、方向表中的那一项，或坐标的比较";
  const past = (side: Direction): string =>
    `${way[side]}边界的判断：请确认不会读取${line[side]}之外的格子，且滑出棋盘即失败`;
  switch (fact.kind) {
    case "touches":
      return [route(`要用到${line[fact.value]}`), inside(fact.value)];
    case "throwsToEdge":
      return [
        route(`有一次向${way[fact.value]}的投掷碰到${line[fact.value]}的障碍或终点`),
        inside(fact.value),
      ];
    case "touchesFirst":
      return [route("要用到第一行或第一列"), numbering];
    case "touchesLast":
      return [route("要用到最后一行或最后一列"), numbering];
    case "throws":
      return [route(`要向${way[fact.value]}投掷`), oneWay];
    case "winsGoing":
      return [route(`以向${way[fact.value]}的投掷结束`), oneWay];
    case "crossesBrokenGoing":
      return [route(`会进入向${way[fact.value]}投掷时撞碎的障碍所在的格子`), oneWay];
    case "touchingHelpsGoing":
      return [`如果能向${way[fact.value]}朝紧挨着的障碍投掷，答案会更好`, oneWay];
    case "passingHelpsGoing":
      return [`如果向${way[fact.value]}投掷时能穿过障碍，答案会更好`, oneWay];
    case "columnPastHeight":
      return [route("要用到序号（从 1 数起）大于高度的列"), sides];
    case "rowPastWidth":
      return [route("要用到序号（从 1 数起）大于宽度的行"), sides];
    case "crossesBroken":
      return [route("会进入被撞碎的障碍所在的格子"), "撞碎障碍和放回障碍的那几行"];
    case "movesOneSquare":
      return [route("有一次只移动一格的投掷"), firstStep];
    case "takesAtLeast":
      return [route(`至少投掷 ${fact.value} 次`), "投掷次数的计数或 10 次的上限"];
    case "falls":
      return [`在获胜之前，冰壶能从${way[fact.value]}边界滑出`, past(fact.value)];
    case "wallHelps":
      return [`如果${way[fact.value]}边界有墙，答案会更好`, past(fact.value)];
    case "leftoverHelps":
      return [`前面的棋盘留在${way[fact.value]}边界外的格子会让答案更好`, past(fact.value)];
    case "wrappingHelps":
      return [`如果下标在${way[fact.value]}边界绕回对面，答案会更好`, past(fact.value)];
    case "touchingHelps":
      return ["如果能朝紧挨着的障碍投掷，答案会更好", firstStep];
  }
}

export function truth({ data: { kind, value } }: Worded<Truth>): string[] {
  if (kind === "missed")
    return [`这条路线 ${value.length} 次就能获胜：${listed(value)}。程序漏掉了它，或数错了次数。`];
  if (kind === "overTheLimit")
    return [`最短路线是${listed(value)}，共 ${value.length} 次，比上限多一次，所以答案是 -1。`];
  const claim =
    value.throws === 1
      ? "所以程序把其中之一当成了获胜，或读错了棋盘，或数错了次数。"
      : "所以程序弄错了某次投掷，或读错了棋盘，或数错了次数。";
  const conclusion = `${value.throws} 次之内没有获胜的路线。${value.isClaimed ? claim : "所以答案是 -1。"}`;
  return [...value.positions.map(position), conclusion];
}

function position({ after, falls, blocked, stops }: Position): string {
  const clause = (ways: Direction[], does: string): string[] =>
    ways.length > 0 ? [`向${listed(ways)}${does}`] : [];
  const clauses = [
    clause(falls, "会滑出棋盘"),
    clause(blocked, "被障碍挡住"),
    clause(stops, "会停在障碍前"),
  ];
  return `${after.length > 0 ? `${listed(after)}之后` : "从起点"}：${clauses.flat().join("；")}。`;
}
