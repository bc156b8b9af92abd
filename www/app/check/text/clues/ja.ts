// Machine-made translation.
import type { ClueWords, Side } from "./index.ts";

const edge = { Up: "上", Down: "下", Left: "左", Right: "右" };
const line = { Up: "最初の行", Down: "最後の行", Left: "最初の列", Right: "最後の列" };
const route = (does: string): string => `どの最短ルートも${does}`;
const falls = (side: Side): string => `ストーンが${edge[side]}端から落ちる`;

export const clues: ClueWords = {
  pattern: (text) => `誤答はすべて、${text}。`,
  patterns: {
    ForNoRoute: (got) => `-1 のはずが ${got} になっています`,
    OneTooMany: "1 だけ多くなっています",
    OneTooFew: "1 だけ少なくなっています",
    NoRoute: "ルートがあるのに -1 になっています",
    Longer: "大きすぎますが、-1 ではありません",
    TooLarge: "大きすぎるか、ルートがあるのに -1 になっています",
    TooSmall: "小さすぎるか、-1 のはずが投球数になっています",
  },
  shared: (group, fact, rightWith, right) =>
    `${group}、${fact}。正解した ${right} 面では ${rightWith} 面がこれに当てはまります。`,
  groups: {
    All: "間違えた盤面ではすべて",
    TooLarge: "最短ルートを見落とした盤面ではすべて",
    TooSmall: "存在しないルートを数えた盤面ではすべて",
  },
  facts: {
    Touches: (side) => route(`${line[side]}を使います`),
    TouchesFirst: route("最初の行か最初の列を使います"),
    TouchesLast: route("最後の行か最後の列を使います"),
    Throws: (side) => route(`${edge[side]}へ投げます`),
    ColumnPastHeight: route("、1 から数えた番号が高さより大きい列を使います"),
    RowPastWidth: route("、1 から数えた番号が幅より大きい行を使います"),
    GoesBack: route("真後ろへ投げます"),
    GoesOn: route("同じ方向へ続けて投げます"),
    CrossesStart: route("スタートのマスに戻ります"),
    CrossesBroken: route("壊れたブロックのマスに入ります"),
    MovesOneSquare: route(" 1 マスだけ動く投球を含みます"),
    TakesAtLeast: (throws) => route(` ${throws} 投以上です`),
    WallHelps: (side) => `${edge[side]}端に壁があれば答えが良くなります`,
    FallsOnLeftover: (side) => `${falls(side)}位置に、前の大きい盤面のブロックかゴールがありました`,
    FallsOpposite: (side) =>
      `${falls(side)}とき、反対側の端の同じ並びかその隣にブロックかゴールがあります`,
    Falls: (side) => `ゴールより早く${falls(side)}ルートがあります`,
    Breaks: (side) => `ゴールより前に、${edge[side]}への投球でブロックを壊せます`,
    TouchingHelps: "接しているブロックに向けて投げられれば答えが良くなります",
    TwentyWide: "幅が 20 です",
    TwentyTall: "高さが 20 です",
    Wide: "幅が高さより大きくなっています",
    Tall: "高さが幅より大きくなっています",
    AfterLarger: "それより前に幅か高さの大きい盤面があります",
  },
  place: (text) => `この種の間違いがよくある場所：${text}。`,
  places: {
    EdgeTooNear: (side) =>
      `${edge[side]}端の判定。ストーンが${line[side]}を使えるか確かめてください`,
    EdgeTooFar: (side) =>
      `${edge[side]}端の判定。${line[side]}より外を読まないこと、盤外に出たら失敗になることを確かめてください`,
    Edges: "範囲の判定。盤外のマスを読まないこと、盤外に出たら失敗になることを確かめてください",
    Numbering:
      "範囲の判定。行と列を、配列と同じく 0 から、または 1 から数えているか確かめてください",
    Sides: "範囲の判定か、盤面を読むループ。列には幅、行には高さを使っているか確かめてください",
    Array: "配列の大きさか範囲の判定。最大の盤面では、はみ出した添字を受け止める余りがありません",
    Throw: (side) =>
      `${edge[side]}へ投げる部分のコード。4 方向を 1 つのループで扱うなら、方向の表と、投げるたびに盤面と変数を元に戻しているかを確かめてください`,
    Slide: "滑り始めの 1 歩。投げられないのは、その側にブロックが接しているときだけです",
    Blocks: "ブロックを壊す行と戻す行",
    Start: "スタートのマスの扱い。ストーンが離れたあとは氷です",
    Pruning:
      "一部の方向やマスを飛ばす判定。4 方向すべてを試す必要があります。continue のはずの break や return がないか確かめてください",
    Limit: "投球数の数え方、10 投の上限、またはそれまでの最良値",
    Reset: "盤面ごとに初期化していない変数",
    Print: "答えを出力する行。10 投以内のルートがなければ -1 を出力します",
  },
};
