// The Chinese and Japanese are machine-made.
import { translated } from "../../../ui/language.ts";

export const editWords = {
  editKeys: translated(
    "Arrows move, Space paints or erases, S places the stone, G the goal.",
    "方向键移动，空格绘制或擦除，S 放置冰壶，G 放置终点。",
    "矢印キーで移動、スペースで描く・消す、S でストーン、G でゴールを置きます。",
  ),
  tools: translated("Tools", "工具", "ツール"),
  pan: translated("Move", "移动", "移動"),
  width: translated("Width", "宽", "幅"),
  height: translated("Height", "高", "高さ"),
  redo: translated("Redo", "重做", "やり直す"),
  clear: translated("Remove all blocks", "移除所有障碍", "ブロックをすべて消す"),
  replay: translated("Replay", "回放", "再生"),
  sizeAndLimit: translated("Size and limit", "大小和上限", "サイズと上限"),
  limitOf: translated(
    (limit: number): string => (limit < Infinity ? `limit ${limit}` : "no limit"),
    (limit) => (limit < Infinity ? `上限 ${limit}` : "不限次数"),
    (limit) => (limit < Infinity ? `上限 ${limit}` : "上限なし"),
  ),
  sizes: translated(
    (most: number) => `Up to ${most} × ${most}`,
    (most) => `最大 ${most} × ${most}`,
    (most) => `最大 ${most} × ${most}`,
  ),
  badSize: translated(
    (most: number) => `Use 1 to ${most}, with room for the stone and the goal.`,
    (most) => `须在 1 到 ${most} 之间，且放得下冰壶和终点。`,
    (most) => `1 から ${most} で、ストーンとゴールを置ける広さにしてください。`,
  ),
  firstBlock: translated("Add a first block", "放下第一个障碍", "最初のブロックを置こう"),
  whyBlocks: translated(
    "The stone can turn only where a block stops it.",
    "冰壶只有被障碍挡住才能转弯。",
    "ストーンはブロックで止まったときだけ曲がれます。",
  ),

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
  tint: translated(
    "From a red square, one throw wins.",
    "从红色格子一投即胜。",
    "赤いマスからは 1 投でゴールです。",
  ),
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
    "A dashed square has the throws that it would take.",
    "虚线格里的数字是所需的投掷次数。",
    "破線のマスの数字は必要な投球数です。",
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
  whatIf: translated("Show what matters", "显示关键格子", "効くマスを見る"),
  harder: translated("Make it harder", "加大难度", "難しくする"),
  legend: translated(
    "What adding or removing a block there does:",
    "在有标记的格子增删障碍，结果是：",
    "印のマスでブロックを置く・消すと：",
  ),
  longer: translated("more throws", "次数变多", "投球が増える"),
  shorter: translated("fewer throws", "次数变少", "投球が減る"),
  inTheWay: translated("just one more", "只多一次", "1 投だけ増える"),
  hardest: translated(
    (within: string) => `No small change was found that makes it harder${within}.`,
    (within) => `${within}没有找到能加大难度的小改动。`,
    (within) => `${within}難しくする小さな変更は見つかりませんでした。`,
  ),
  ifChanged: translated("If changed", "如果改动", "変えると"),
};
