// Machine-made translation of the symptoms, the clues and the truth, whose English is in Rust.
import type { Clue, Fact, Position, Symptom, Truth, Worded } from "../../../../engine/check.ts";
import type { Direction } from "../../../../engine/index.ts";

const way = { up: "上", down: "下", left: "左", right: "右" };
const line = { up: "最初の行", down: "最後の行", left: "最初の列", right: "最後の列" };

export const listed = (route: Direction[]): string => route.map((each) => way[each]).join("、");

export function symptom({ data }: Worded<Symptom>, printed: string): string {
  return {
    always: `どの盤面でも ${printed} を出力しています。`,
    neverThrows: "1 から 10 の投球数を一度も出力していません。",
    forNoRoute: `誤答はすべて、-1 のはずが ${printed} になっています。`,
    oneTooMany: "誤答はすべて、1 だけ多くなっています。",
    oneTooFew: "誤答はすべて、1 だけ少なくなっています。",
    prints: `${printed} を出力していますが、答えは -1 か 1 から 10 です。`,
    noRoute: "誤答はすべて、ルートがあるのに -1 になっています。",
    tooLarge: "誤答はすべて、大きすぎるか、ルートがあるのに -1 になっています。",
    tooSmall: "誤答はすべて、小さすぎるか、-1 のはずが投球数になっています。",
  }[data.kind];
}

export function clue({ data: { fact, rightWith, right } }: Worded<Clue>): string[] {
  const [clause, place] = describe(fact);
  return [
    `間違えた盤面ではすべて、${clause}。正解した ${right} 面では ${rightWith} 面がこれに当てはまります。`,
    `この種の間違いがよくある場所：${place}。`,
  ];
}

function describe(fact: Fact): [clause: string, place: string] {
  const route = (does: string): string => `どの最短ルートも${does}`;
  const better = (change: string): string => `${change}答えが良くなります`;
  const numbering =
    "範囲の判定。行と列を、配列と同じく 0 から、または 1 から数えているか確かめてください";
  const sides =
    "範囲の判定か、盤面を読むループ。列には幅、行には高さを使っているか確かめてください";
  const firstStep = "滑り始めの 1 歩。投げられないのは、その側にブロックが接しているときだけです";
  const inside = (side: Direction): string =>
    `${way[side]}端の判定。ストーンが${line[side]}を使えるか確かめてください`;
  const oneWay = "その方向だけに関わるコード、方向の表の項目、または座標の比較";
  const past = (side: Direction): string =>
    `${way[side]}端の判定。${line[side]}より外を読まないこと、盤外に出たら失敗になることを確かめてください`;
  switch (fact.kind) {
    case "touches":
      return [route(`${line[fact.value]}を使います`), inside(fact.value)];
    case "throwsToEdge":
      return [
        route(`${way[fact.value]}へ投げて${line[fact.value]}のブロックかゴールに届きます`),
        inside(fact.value),
      ];
    case "touchesFirst":
      return [route("最初の行か最初の列を使います"), numbering];
    case "touchesLast":
      return [route("最後の行か最後の列を使います"), numbering];
    case "throws":
      return [route(`${way[fact.value]}へ投げます`), oneWay];
    case "winsGoing":
      return [route(`${way[fact.value]}への投球で終わります`), oneWay];
    case "crossesBrokenGoing":
      return [route(`${way[fact.value]}への投球で壊したブロックのマスに入ります`), oneWay];
    case "touchingHelpsGoing":
      return [better(`接しているブロックに向けて${way[fact.value]}へ投げられれば`), oneWay];
    case "passingHelpsGoing":
      return [better(`${way[fact.value]}への投球がブロックをすり抜けられれば`), oneWay];
    case "columnPastHeight":
      return [route("、1 から数えた番号が高さより大きい列を使います"), sides];
    case "rowPastWidth":
      return [route("、1 から数えた番号が幅より大きい行を使います"), sides];
    case "crossesBroken":
      return [route("壊れたブロックのマスに入ります"), "ブロックを壊す行と戻す行"];
    case "movesOneSquare":
      return [route(" 1 マスだけ動く投球を含みます"), firstStep];
    case "takesAtLeast":
      return [route(` ${fact.value} 投以上です`), "投球数の数え方か、10 投の上限"];
    case "falls":
      return [
        `ゴールより早くストーンが${way[fact.value]}端から落ちるルートがあります`,
        past(fact.value),
      ];
    case "wallHelps":
      return [better(`${way[fact.value]}端に壁があれば`), past(fact.value)];
    case "leftoverHelps":
      return [
        better(`前の盤面が${way[fact.value]}端のすぐ外に残したマスを使えば`),
        past(fact.value),
      ];
    case "wrappingHelps":
      return [better(`添字が${way[fact.value]}端で反対側に回り込めば`), past(fact.value)];
    case "touchingHelps":
      return [better("接しているブロックに向けて投げられれば"), firstStep];
  }
}

export function truth({ data: { kind, value } }: Worded<Truth>): string[] {
  if (kind === "missed")
    return [
      `このルートなら ${value.length} 投でゴールします：${listed(value)}。プログラムはこれを見落としたか、数え間違えています。`,
    ];
  if (kind === "overTheLimit")
    return [
      `最短ルートは${listed(value)}の ${value.length} 投で、上限を 1 投超えるため、答えは -1 です。`,
    ];
  const claim =
    value.throws === 1
      ? "プログラムはこのどれかをゴールと見なしたか、盤面を読み違えたか、数え間違えています。"
      : "プログラムはどこかの投球を取り違えたか、盤面を読み違えたか、数え間違えています。";
  const conclusion = `${value.throws} 投以内にゴールするルートはありません。${value.isClaimed ? claim : "答えは -1 です。"}`;
  return [...value.positions.map(position), conclusion];
}

function position({ after, falls, blocked, stops }: Position): string {
  const clause = (ways: Direction[], does: string): string[] =>
    ways.length > 0 ? [`${listed(ways)}は${does}。`] : [];
  const clauses = [
    clause(falls, "盤外に落ちます"),
    clause(blocked, "ブロックに接していて投げられません"),
    clause(stops, "ブロックで止まります"),
  ];
  return `${after.length > 0 ? `${listed(after)}のあと` : "スタートから"}：${clauses.flat().join("")}`;
}
