// Machine-made translation.
import type { Text } from "./en.ts";
import { causes } from "./errors.ts";

export const zh: Text = {
  up: "向上",
  down: "向下",
  left: "向左",
  right: "向右",
  cells: ["冰面", "障碍", "冰壶", "终点"],
  square: (column, row) => `第 ${row} 行第 ${column} 列`,
  row: (row) => `第 ${row} 行`,
  board: (width, height) => `冰壶棋盘，宽 ${width}，高 ${height}`,
  replayKeys: "左右键单步，空格播放。Shift 加方向键朗读格子。",
  playKeys: "方向键投掷，Z 撤销，R 重来，H 提示。Shift 加方向键朗读格子。",
  editKeys: "方向键移动，空格绘制或擦除，S 放置冰壶，G 放置终点。",

  stopped: (square) => `撞碎障碍，停在${square}。`,
  goal: "到达终点！",
  fell: "冰壶滑出了棋盘。",
  blocked: "那一侧紧挨着障碍。",

  throws: (count) => `${count} 次投掷`,
  shortest: "没有更短的路线",
  needs: (count, limit) => `需要 ${count} 次投掷，而上限是 ${limit}`,
  impossible: "不存在路线",
  proven: "已证明，与上限无关",
  atLeast: (count) => `至少 ${count} 次投掷`,
  searching: "，仍在搜索",
  gaveUp: "，搜索已停止",
  overLimit: (limit) => `已超过 ${limit} 次的上限。`,
  short: "这条路线没有到达终点。",
  stop: "停止",
  again: "重新搜索",

  play: "播放",
  pause: "暂停",
  back: "上一步",
  forward: "下一步",
  position: "当前投掷",
  speed: "速度",

  best: (count) => `最少 ${count} 次`,
  howToPlay: "在棋盘上滑动，或使用方向键",
  perfect: "完美！没有更短的路线。",
  won: (extra) => `到达终点！还可以少 ${extra} 次。`,
  undo: "撤销",
  redo: "重做",
  restart: "重来",
  hint: "提示",
  thinking: "思考中…",
  tryThrow: (direction, count) => `${zh[direction]}投：还需 ${count} 次。`,
  lost: "从这里已无法获胜。",
  lostByLimit: (limit) => `从这里已无法在 ${limit} 次内获胜。`,
  showRoute: "显示最短路线",
  hideRoute: "回到我的对局",

  tools: "工具",
  erase: "擦除",
  zoom: "放大",
  pan: "移动",
  width: "宽",
  height: "高",
  clear: "清空",

  place: (line, column) => `第 ${line} 行第 ${column} 列：`,
  errors: {
    ...causes.zh,
    "bad-attribute": "{0} 不能是“{1}”。可用的值：{2}",
    "wasm-blocked":
      "WebAssembly 被阻止。请在页面 Content-Security-Policy 的 script-src 中允许 'wasm-unsafe-eval'。",
  },
};
