// The Chinese and Japanese are machine-made.
import { translated } from "../../../ui/language.ts";

export const editWords = {
  editKeys: translated(
    "Arrows move, Space paints or erases, S places the stone, G the goal.",
    "方向键移动，空格绘制或擦除，S 放置冰壶，G 放置终点。",
    "矢印キーで移動、スペースで描く・消す、S でストーン、G でゴールを置きます。",
  ),
  tools: translated("Tools", "工具", "ツール"),
  erase: translated("Erase", "擦除", "消す"),
  pan: translated("Move", "移动", "移動"),
  width: translated("Width", "宽", "幅"),
  height: translated("Height", "高", "高さ"),
  redo: translated("Redo", "重做", "やり直す"),
  clear: translated("Clear", "清空", "クリア"),

  stuck: translated("The stone cannot move.", "冰壶无法移动。", "ストーンは動けません。"),
  falls: translated(
    "Every possible throw falls off.",
    "每次投掷都会滑出棋盘。",
    "どう投げても盤外に落ちます。",
  ),
  noLine: translated(
    "The stone never stops in a clear line with the goal.",
    "冰壶停不到能直达终点的格子。",
    "ゴールへ直進できるマスに止まれません。",
  ),
  stops: translated("Dots show where it can stop.", "圆点是能停的格子。", "点は止まれるマスです。"),
  stopsInTime: translated(
    "Dots show where the stone can stop with a throw to spare.",
    "圆点是还剩投掷时能停的格子。",
    "点は投球を残して止まれるマスです。",
  ),
  stopsBound: translated(
    "It may not reach them all.",
    "未必都能到达。",
    "すべてに届くとは限りません。",
  ),
  mends: translated(
    (count: number) => `${count === 1 ? "One square" : `${count} squares`} would mend it.`,
    (count) => `${count} 个格子能修好它。`,
    (count) => `直せるマスは ${count} 個。`,
  ),
  mendNumbers: translated(
    "The number is how many throws it would take.",
    "数字是所需的投掷次数。",
    "数字は必要な投球数です。",
  ),
  /** For `noMend` and `hardest`, when there is a limit. */
  within: translated(" within the limit", "上限内", "上限内では"),
  noMend: translated(
    (within: string) => `No single square would mend it${within}.`,
    (within) => `${within}只改一个格子修不好。`,
    (within) => `${within}1 マスでは直せません。`,
  ),
  together: translated(
    (count: number) => `The ${count} marked squares would, together.`,
    (count) => `一起改标出的 ${count} 个格子就可以。`,
    (count) => `印の ${count} マスを変えると直せます。`,
  ),
  moveGoal: translated(
    "The mend moves the goal to the ring.",
    "修补会把终点移到圆圈处。",
    "直すとゴールが丸へ動きます。",
  ),
  unsettled: translated(
    "Some squares are not settled.",
    "有些格子尚无结论。",
    "未確定のマスがあります。",
  ),
  mend: translated("Mend it", "修好它", "直す"),
  whatIf: translated("What if", "如果", "もしも"),
  harder: translated("Make it harder", "加大难度", "難しくする"),
  legend: translated(
    "Add or remove a block there: +\u00a0more throws, −\u00a0fewer, ×",
    "在该格增删障碍：+ 次数变多，− 变少，×",
    "ブロックを置く・消すと：+ 投球が増える、− 減る、×",
  ),
  hardest: translated(
    (within: string) => `No single square makes it harder${within}.`,
    (within) => `${within}只改一个格子不会更难。`,
    (within) => `${within}1 マスでは難しくできません。`,
  ),
  ifChanged: translated("If changed", "如果改动", "変えると"),
};
