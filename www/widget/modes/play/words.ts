// The Chinese and Japanese are machine-made.
import { translated } from "../../../ui/language.ts";
import { throws } from "../../words.ts";

export const playWords = {
  playKeys: translated(
    "Arrows throw, Z undoes, R restarts, H hints.",
    "方向键投掷，Z 撤销，R 重来，H 提示。",
    "矢印キーで投げる、Z で戻す、R で最初から、H でヒント。",
  ),
  bestIs: translated(
    (count: number) => `best is ${count}`,
    (count) => `最少 ${count} 次`,
    (count) => `最短は ${count} 投`,
  ),
  bestRoute: translated("the best route", "最短路线", "最短ルート"),
  howToPlay: translated(
    "Swipe the board or use the arrows",
    "在棋盘上滑动，或使用方向键",
    "盤面をスワイプするか、矢印で投げます",
  ),
  tapToPlay: translated(
    "Tap the board to swipe, or use the arrows",
    "使用方向键，或点按棋盘后滑动",
    "タップしてスワイプするか、矢印で投げます",
  ),
  perfect: translated(
    "Perfect! No route is shorter.",
    "完美！没有更短的路线。",
    "パーフェクト！最短ルートです。",
  ),
  won: translated(
    (extra: number) => `Goal! It can be done in ${extra} fewer.`,
    (extra) => `到达终点！还可以少 ${extra} 次。`,
    (extra) => `ゴール！あと ${extra} 投減らせます。`,
  ),
  takeBack: translated(
    "Undo takes the throw back.",
    "可以撤销这一投。",
    "「戻す」で取り消せます。",
  ),
  restart: translated("Restart", "重来", "最初から"),
  hint: translated("Hint", "提示", "ヒント"),
  tryThrow: translated(
    (direction: string, count: number) => `Throw ${direction.toLowerCase()}: ${count} to go.`,
    (direction, count) => `${direction}投：还需 ${count} 次。`,
    (direction, count) => `${direction}へ投げましょう。残り ${count} 投。`,
  ),
  lost: translated(
    "The game can’t be won from here.",
    "从这里已无法获胜。",
    "ここからはゴールできません。",
  ),
  lostByLimit: translated(
    (limit: number) => `The game can’t be won from here within ${throws(limit)}.`,
    (limit) => `从这里已无法在 ${limit} 次内获胜。`,
    (limit) => `ここからは ${limit} 投以内にゴールできません。`,
  ),
  showAnswer: translated("Show the answer", "显示答案", "答えを見る"),
  showRoute: translated("Show the best route", "显示最短路线", "最短ルートを見る"),
  hideRoute: translated("Back to my game", "回到我的对局", "ゲームに戻る"),
};
