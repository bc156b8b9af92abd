// The words that several modes use. The Chinese and Japanese are machine-made.
import { translated } from "../ui/language.ts";

export const throws = (count: number): string => `${count} throw${count === 1 ? "" : "s"}`;

export const commonWords = {
  up: translated("Up", "向上", "上"),
  down: translated("Down", "向下", "下"),
  left: translated("Left", "向左", "左"),
  right: translated("Right", "向右", "右"),
  /** By digit. */
  cells: translated(
    ["Ice", "Block", "Stone", "Goal"],
    ["冰面", "障碍", "冰壶", "终点"],
    ["氷", "ブロック", "ストーン", "ゴール"],
  ),
  square: translated(
    (column: number, row: number) => `column ${column}, row ${row}`,
    (column, row) => `第 ${row} 行第 ${column} 列`,
    (column, row) => `${row} 行 ${column} 列`,
  ),
  row: translated(
    (row: number) => `Row ${row}`,
    (row) => `第 ${row} 行`,
    (row) => `${row} 行目`,
  ),
  board: translated(
    (width: number, height: number) => `Curling board, ${width} by ${height}`,
    (width, height) => `冰壶棋盘，宽 ${width}，高 ${height}`,
    (width, height) => `カーリングの盤面、幅 ${width}、高さ ${height}`,
  ),
  ring: translated("Ring", "圆圈", "丸"),
  arrow: translated("Arrow", "箭头", "矢印"),
  route: translated("Route", "路线", "ルート"),
  replayKeys: translated(
    "Left and Right step, Space plays.",
    "左右键单步，空格播放。",
    "左右キーでコマ送り、スペースで再生。",
  ),
  readKeys: translated(
    "Shift and the arrows read the squares.",
    "Shift 加方向键朗读格子。",
    "Shift と矢印キーでマスを読み上げます。",
  ),
  tapFirst: translated("Tap to use the board", "点按以使用棋盘", "タップで盤面を操作"),
  touchOutside: translated("Scroll from outside the board", "在棋盘外滚动", "盤面の外でスクロール"),

  stopped: translated(
    (square: string) => `Broke a block and stopped at ${square}.`,
    (square) => `撞碎障碍，停在${square}。`,
    (square) => `ブロックを壊し、${square}で止まりました。`,
  ),
  goal: translated("Reached the goal!", "到达终点！", "ゴール！"),
  fell: translated("The stone fell off.", "冰壶滑出了棋盘。", "ストーンが盤外に落ちました。"),
  blocked: translated(
    "A block touches it on that side.",
    "那一侧紧挨着障碍。",
    "その方向はブロックに接しています。",
  ),

  throws: translated(
    throws,
    (count) => `${count} 次投掷`,
    (count) => `${count} 投`,
  ),
  shortest: translated(
    "No shorter route exists.",
    "没有更短的路线。",
    "より短いルートはありません。",
  ),
  needs: translated(
    (count: number, limit: number) => `Needs ${throws(count)}, and the limit is ${limit}`,
    (count, limit) => `需要 ${count} 次投掷，而上限是 ${limit}`,
    (count, limit) => `${count} 投必要ですが、上限は ${limit} です`,
  ),
  impossible: translated("No route exists", "不存在路线", "ルートはありません"),
  proven: translated(
    "Proved, whatever the limit.",
    "已证明，与上限无关。",
    "上限に関係なく証明済み。",
  ),
  atLeast: translated(
    (count: number) => `At least ${throws(count)}`,
    (count) => `至少 ${count} 次投掷`,
    (count) => `${count} 投以上`,
  ),
  between: translated(
    (least: number, most: number) => `Between ${least} and ${most} throws`,
    (least, most) => `${least} 到 ${most} 次投掷`,
    (least, most) => `${least}〜${most} 投`,
  ),
  searching: translated(", still searching", "，仍在搜索", "、探索中"),
  gaveUp: translated(", search stopped", "，搜索已停止", "、探索を停止しました"),
  maybeNone: translated(
    "There may be no route.",
    "可能不存在路线。",
    "ルートはないかもしれません。",
  ),
  maybeShorter: translated(
    "A shorter route may exist.",
    "可能有更短的路线。",
    "より短いルートがあるかもしれません。",
  ),
  overLimit: translated(
    (limit: number) => `That is over the limit of ${limit}.`,
    (limit) => `已超过 ${limit} 次的上限。`,
    (limit) => `上限の ${limit} 投を超えています。`,
  ),
  short: translated(
    "The route ends short of the goal.",
    "这条路线没有到达终点。",
    "このルートはゴールに届きません。",
  ),
  busy: translated("Searching…", "搜索中…", "探索中…"),
  stop: translated("Stop", "停止", "停止"),
  again: translated("Search again", "重新搜索", "もう一度探索"),

  play: translated("Play", "播放", "再生"),
  pause: translated("Pause", "暂停", "一時停止"),
  back: translated("Step back", "上一步", "前へ"),
  forward: translated("Step forward", "下一步", "次へ"),
  position: translated("Throw shown", "当前投掷", "表示中の投球"),
  throwLimit: translated("Throw limit", "投掷上限", "投数の上限"),
  none: translated("None", "不限", "なし"),
  speed: translated("Speed", "速度", "速さ"),
  zoom: translated("Zoom", "放大", "拡大"),
  undo: translated("Undo", "撤销", "戻す"),
};
