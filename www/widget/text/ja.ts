// Machine-made translation.
import type { Text } from "./en.ts";
import { causes } from "./errors.ts";

export const ja: Text = {
  up: "上",
  down: "下",
  left: "左",
  right: "右",
  cells: ["氷", "ブロック", "ストーン", "ゴール"],
  square: (column, row) => `${row} 行 ${column} 列`,
  row: (row) => `${row} 行目`,
  board: (width, height) => `カーリングの盤面、幅 ${width}、高さ ${height}`,
  replayKeys: "左右キーでコマ送り、スペースで再生。Shift と矢印キーでマスを読み上げます。",
  playKeys:
    "矢印キーで投げる、Z で戻す、R で最初から、H でヒント。Shift と矢印キーでマスを読み上げます。",
  editKeys: "矢印キーで移動、スペースで描く・消す、S でストーン、G でゴールを置きます。",

  stopped: (square) => `ブロックを壊し、${square}で止まりました。`,
  goal: "ゴール！",
  fell: "ストーンが盤外に落ちました。",
  blocked: "その方向はブロックに接しています。",

  throws: (count) => `${count} 投`,
  shortest: "これより短いルートはありません",
  needs: (count, limit) => `${count} 投必要ですが、上限は ${limit} です`,
  impossible: "ルートはありません",
  proven: "上限に関係なく証明済み",
  atLeast: (count) => `${count} 投以上`,
  searching: "、探索中",
  gaveUp: "、探索を停止しました",
  overLimit: (limit) => `上限の ${limit} 投を超えています。`,
  short: "このルートはゴールに届きません。",
  stop: "停止",
  again: "もう一度探索",

  play: "再生",
  pause: "一時停止",
  back: "前へ",
  forward: "次へ",
  position: "表示中の投球",
  speed: "速さ",

  best: (count) => `最短は ${count} 投`,
  howToPlay: "盤面をスワイプするか、矢印で投げます",
  perfect: "パーフェクト！最短ルートです。",
  won: (extra) => `ゴール！あと ${extra} 投減らせます。`,
  undo: "戻す",
  redo: "やり直す",
  restart: "最初から",
  hint: "ヒント",
  thinking: "考え中…",
  tryThrow: (direction, count) => `${ja[direction]}へ投げましょう。残り ${count} 投。`,
  lost: "ここからはゴールできません。",
  lostByLimit: (limit) => `ここからは ${limit} 投以内にゴールできません。`,
  showRoute: "最短ルートを見る",
  hideRoute: "ゲームに戻る",

  tools: "ツール",
  erase: "消す",
  zoom: "拡大",
  pan: "移動",
  width: "幅",
  height: "高さ",
  clear: "クリア",

  place: (line, column) => `${line} 行 ${column} 列：`,
  errors: {
    ...causes.ja,
    "bad-attribute": "{0} に「{1}」は使えません。使える値：{2}",
    "wasm-blocked":
      "WebAssembly がブロックされています。ページの Content-Security-Policy の script-src で 'wasm-unsafe-eval' を許可してください。",
  },
};
