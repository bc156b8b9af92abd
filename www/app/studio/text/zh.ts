import type { Strings } from "./en.ts";

/** Machine-made. */
export const zh: Strings = {
  title: "Curling 2.0：画一个棋盘，看它如何被解开",
  close: "关闭",
  copy: "复制",
  stop: "停止",
  throws: (n) => `${n} 次投掷`,
  noRoute: "无解",
  noRouteWithin: (limit) => `${limit} 次内无解`,
  unsettled: "打开后求解",
  loadFailed: (file) => `无法加载 ${file}，它应与本页面放在一起。`,

  tabs: {
    label: "模式",
    edit: "绘制",
    play: "游玩",
    search: "观看搜索",
    searchShort: "搜索",
    replay: "回放",
  },

  settings: {
    hint: "绘制、擦除障碍，或拖动冰壶和终点。",
    size: "大小",
    width: "宽",
    height: "高",
    badSize: (most) => `宽和高须在 1 到 ${most} 之间，且放得下冰壶和终点。`,
    limit: "投掷上限",
    noLimit: "不限",
    undo: "撤销",
    redo: "重做",
    clear: "清空",
  },

  keys: {
    edit: "[方向键] 移动，[空格] 绘制，[S] 冰壶，[G] 终点",
    play: "[←] [↑] [↓] [→] 投掷，[Z] 撤销，[R] 重来，[H] 提示",
    search: "[←] [→] 单步，[空格] 运行，[S] 跳过，[N] 下一个解",
    replay: "[←] [→] 单步，[空格] 播放",
  },

  compare: {
    title: "在此棋盘上尝试的局面数",
    plain: { name: "朴素搜索", note: "尝试上限以内的所有路线" },
    pruned: { name: "剪枝", note: "不可能优于当前最优就返回" },
    bounded: { name: "下界", note: "借助下界迭代加深" },
    counting: "仍在计数…",
    stopped: "已停止，尚未搜完",
    resume: "继续",
    agree: (throws, limited) =>
      throws
        ? `三者的答案都是 ${throws} 次。`
        : `三者${limited ? "在上限以内" : ""}都没有找到路线。`,
  },

  caption: {
    drawing: "你画的棋盘",
    link: "分享的棋盘",
    puzzle: "新谜题",
    file: "打开的棋盘",
    saved: "边画边保存在此浏览器中。",
    savedInSafari:
      "已保存在此浏览器中；若使用它七天而未访问本页则会被删除。可在“我的棋盘”中保存到文件。",
    deleted: "已从“我的棋盘”中删除。再次修改会另存为新的棋盘。",
    refused: "未保存：浏览器存储已满或被禁用。如需保留，请分享或导出。",
    aim: "把冰壶滑进终点。每个障碍能挡住它一次，随即碎掉。",
    back: "回到我画的棋盘",
    backToEarlier: "回到我之前画的棋盘",
    previous: "上一个示例",
    next: "下一个示例",
  },

  rules: {
    title: "规则",
    aim: "向上下左右投掷，用最少的次数把冰壶送到终点。评测机只允许十次。",
    goal: "冰壶会一直滑行，直到被挡住。进入终点即获胜，路过也算。",
    block: "障碍让冰壶停在它的前一格，然后碎掉。",
    touch: "不能朝紧挨着冰壶的障碍投掷。",
    edge: "四周没有墙，滑出棋盘即失败。",
  },

  examples: {
    title: "示例",
    glide: { name: "第一投", lesson: "冰壶不必停在终点上，路过就算赢。" },
    brake: { name: "刹车", lesson: "只有障碍能让冰壶停下，所以转弯全靠障碍。" },
    touch: { name: "贴得太近", lesson: "不能朝紧挨着的障碍投掷，绕过去吧。" },
    dig: { name: "挖隧道", lesson: "每次投掷撞碎一个障碍，正好为下一次留出助跑的空间。" },
    lane: { name: "打通道路", lesson: "最先撞碎的障碍，让出了之后要走的路。" },
    tour: { name: "绕场一周", lesson: "每个障碍能挡住冰壶一次，随即碎掉。用最少的投掷到达终点。" },
    detour: { name: "舍近求远", lesson: "终点就在冰壶的斜对角，却要投七次才能到。" },
    choice: { name: "十字路口", lesson: "好几个方向看着都行。从终点倒推，找出对的那个。" },
    ten: { name: "恰好十次", lesson: "第十次投掷也算数，程序常常少搜一层。" },
    limit: { name: "超出上限", lesson: "路线存在，但评测机只允许十次，所以答案是 -1。" },
    marathon: { name: "马拉松", lesson: "不设上限时，一条路线能用掉大半个棋盘。" },
    impossible: {
      name: "可望不可即",
      lesson: "冰壶无法停在终点所在的行或列上。加一个障碍就能解决。",
    },
  },

  puzzle: {
    title: "新谜题",
    easy: "简单",
    medium: "中等",
    hard: "困难",
    expert: "专家",
    range: (least, most) => `${least}–${most} 次投掷`,
    next: "下一题",
    making: "正在生成谜题…",
    failed: "这次没能生成谜题，请再试一次。",
  },

  open: {
    title: "粘贴或打开",
    label: "评测输入、网格或链接",
    help: "0 是冰面，1 是障碍，2 是冰壶，3 是终点。也可以在页面任意位置粘贴或拖入文件。",
    file: "打开文件…",
    submit: "显示棋盘",
    drop: "松开即可打开文件",
    reading: (percent) => `正在读取… ${percent}%`,
    empty: "这段文本里没有棋盘。",
    unreadable: "无法读取这个文件。",
  },

  link: {
    damaged: "这个链接已损坏，可能被截断了。",
    cut: "这个链接被截断了，缺少一部分。请重新完整复制。",
    long: (most) => `这个链接的路线太长，最多 ${most} 次投掷。`,
  },

  list: {
    title: (n) => `${n} 个棋盘`,
    board: (n) => `第 ${n} 个棋盘`,
    solving: (done) => `正在求解… 已完成 ${done} 个`,
    stopped: (left) => `已停止，还有 ${left} 个未确定`,
    done: (limit) => (limit === Infinity ? "全部完成，不限次数" : `全部完成，上限 ${limit} 次`),
    print: "打印练习纸",
    copy: "复制答案",
    close: "关闭列表",
  },

  drawings: {
    title: "我的棋盘",
    help: "只保存在此浏览器中。若使用 Safari 七天而未访问本页，它们会被删除，所以请保存到文件，之后可用“粘贴或打开”读回。",
    save: "保存到文件",
    name: "名称",
    versions: (n) => `${n} 个版本`,
    versionsHelp: "每次访问时的修改各存为一个版本。修改任何版本都会成为最新版本。",
    refused: "未保存：浏览器存储已满或被禁用。",
    read: (stored, all) =>
      stored === all
        ? `已从文件读入 ${all} 个棋盘。`
        : `文件中的 ${all} 个棋盘只保存了 ${stored} 个：存储已满或被禁用。`,
    badLine: (line) => `第 ${line} 行已损坏或来自更新的版本，未添加任何棋盘。`,
    empty: "还没有内容。修改任何棋盘都会自动保存。",
    unreadable: (n) => `有 ${n} 条记录已损坏或来自更新的版本，已原样保留。`,
    remove: "删除",
    restore: "撤销删除",
    more: "显示更早的",
  },

  marks: {
    preview: "预览",
    add: "添加标记或坐标",
    help: "点一下格子可圈出它，拖动可画箭头。再做一次即可去掉。",
    field: "标记",
    clear: "清除标记",
    axes: "坐标",
    axesFrom: { none: "无坐标", zero: "坐标从 0 起", one: "坐标从 1 起" },
  },

  doubts: {
    overLimit: (throws, limit) => `这条路线要投 ${throws} 次，超过了上限 ${limit} 次。`,
    unproven: () => "这是目前找到的最好路线，可能还有更短的。",
    searching: () => "还没有找到路线，仍在寻找…",
    notFound: () => "没有找到路线，但它可能存在。",
    impossible: () => "不存在路线，所以无法显示。",
    working: "正在计算…",
    tooFar: "这一步在搜索中太靠后，无法重新绘制。",
  },

  export: {
    title: "导出",
    text: "评测输入",
    download: "下载",
    picture: "图片",
    looks: { shown: "当前画面", strip: "逐投分图", noTree: "不含搜索树", bare: "仅棋盘" },
    svg: "保存 SVG",
    png: "保存 PNG",
    gif: "保存 GIF 动图",
    tooLong: (most) => `分图最多 ${most} 次投掷。`,
    encoding: (percent) => `正在生成 GIF… ${percent}%`,
  },

  worksheet: {
    name: "姓名",
    rules:
      "向上下左右投掷冰壶（带手柄的圆盘）。它会一直滑到被障碍挡住，该障碍随即碎掉。不能朝紧挨着的障碍投掷。滑出棋盘即失败，进入终点（靶心）即获胜。",
    task: (limit) =>
      limit === Infinity
        ? "求最少的投掷次数，或指出无解。"
        : `求最少的投掷次数，或指出 ${limit} 次以内无解。`,
    first: (printed, all) => `这里是 ${all} 个棋盘中的前 ${printed} 个。`,
    throws: "次数",
    route: "路线",
    key: "答案",
    noneWithin: (limit) => `${limit} 次以内无解`,
    unsettled: (least) => `未确定：至少 ${least} 次，或无解`,
  },

  share: {
    title: "分享或嵌入",
    challenge: "挑战链接",
    challengeHelp: "以游玩模式打开，不显示路线",
    replay: "回放链接",
    replayHelp: "播放路线",
    computer:
      "页面在本机运行，所以这些链接只能在这台电脑上打开。别人可以把链接粘贴到他们自己的页面里。",
    network: "这些链接只能在本网络内打开。别人可以把链接粘贴到他们自己的页面里。",
    secret: "获胜前也不显示最少次数",
    embed: "当前显示的图",
    link: "链接",
    linkHelp: "在本页打开这个图",
    snippet: "HTML",
    snippetHelp: "把脚本放在页面旁边",
    script: "下载 curling-board.js",
    markdown: "Markdown",
    markdownHelp: "一张图片，链接到可交互的图",
    picture: "下载图片",
    alt: (width, height) => `Curling 2.0 棋盘，${width} × ${height}`,
    modes: { replay: "回放", view: "静态", play: "游玩", edit: "绘制", search: "搜索" },
  },
};
