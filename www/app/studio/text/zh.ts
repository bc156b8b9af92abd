import type { Strings } from "./en.ts";

/** Machine-made. */
export const zh: Strings = {
  title: "Curling 2.0：画一个棋盘，看它如何被解开",
  close: "关闭",
  stop: "停止",
  throws: (n) => `${n} 次投掷`,
  noRoute: "无解",
  noRouteWithin: (limit) => `${limit} 次内无解`,
  unsettled: "打开后求解",

  tabs: {
    label: "模式",
    edit: "绘制",
    play: "游玩",
    search: "观看搜索",
    searchShort: "搜索",
    replay: "回放",
  },

  origins: {
    drawing: "你画的棋盘",
    link: "分享的棋盘",
    puzzle: "新谜题",
    file: "打开的棋盘",
    blank: "新棋盘",
  },

  saving: {
    saved: "边画边保存在此浏览器中。",
    safari: "若使用 Safari 七天而未访问本页，棋盘会被删除。",
    deleted: "已从“我的棋盘”中删除。再次修改会另存为新的棋盘。",
    refused: "未保存：浏览器存储已满或被禁用。如需保留，请使用“分享”。",
  },

  spoiler: {
    title: "显示答案吗？",
    help: "那一页会显示你正在玩的棋盘的路线。",
    stay: "继续游玩",
    show: "显示",
  },

  rules: {
    title: "规则",
    stone: "冰壶一直滑行，直到被障碍挡住。滑出棋盘即失败。",
    block: "障碍随即碎掉。",
    cracks: "有裂纹的是点线路线将撞碎的障碍。",
    gap: "虚线框是障碍原来的位置。不能朝紧挨着冰壶的障碍投掷。",
    goal: (limit) => `用最少的投掷到达终点${limit < Infinity ? `，最多 ${limit} 次` : ""}。`,
    short: "障碍能挡住冰壶一次，随即碎掉。用最少的投掷到达终点。",
    howToDraw: "点格子可增删障碍。冰壶和终点可以拖动。",
    howToPlay: "也可用方向键投掷。Z 撤销，R 重来，H 提示。",
  },

  examples: {
    glide: { name: "第一投", lesson: "冰壶不必停在终点上，路过就算赢。" },
    brake: { name: "刹车", lesson: "只有障碍能让冰壶停下，所以转弯全靠障碍。" },
    touch: { name: "贴得太近", lesson: "不能朝紧挨着的障碍投掷，绕过去吧。" },
    dig: { name: "挖隧道", lesson: "每次投掷撞碎一个障碍，正好为下一次留出助跑的空间。" },
    lane: { name: "打通道路", lesson: "最先撞碎的障碍，让出了之后要走的路。" },
    tour: { name: "绕场一周", lesson: "五个障碍引着冰壶绕场一周。" },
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

  fresh: {
    title: "新建",
    blank: "空白棋盘",
    blankHelp: "自己来画",
    puzzle: "来玩一道谜题",
    easy: "简单",
    medium: "中等",
    hard: "困难",
    expert: "专家",
    range: (least, most) => `${least}–${most} 次投掷`,
    next: "下一题",
    another: "换一道新谜题",
    making: "正在生成谜题…",
    failed: "没能生成，请再试一次。",
  },

  open: {
    title: "打开",
    examples: "示例",
    drawings: "我的棋盘",
    paste: "粘贴或文件",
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
    print: "打印练习纸",
    copy: "复制答案",
    copyWith: (limit) => {
      if (limit === undefined) return "复制答案（各用自己的上限）";
      return `复制答案（${limit < Infinity ? `上限 ${limit}` : "不限次数"}）`;
    },
    close: "关闭列表",
  },

  drawings: {
    all: "所有棋盘",
    help: "只保存在此浏览器中。可以保存到文件，之后用“打开”读回。",
    save: "保存到文件",
    name: "名称",
    versions: (n) => `${n} 个版本`,
    versionsHelp: "每次访问以及裁掉格子之前都会留下一个版本。修改任何版本都会成为最新版本。",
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
    add: "添加标记或坐标",
    done: "标记完成",
    help: "点一下格子可圈出它，拖动可画箭头。再做一次即可去掉。",
    field: "标记",
    axes: "坐标",
    axesFrom: (first) => (first === null ? "无坐标" : `坐标从 ${first} 起`),
  },

  worksheet: {
    name: "姓名",
    rules:
      "向上下左右投掷冰壶（带手柄的圆盘）。它会一直滑到被障碍挡住，该障碍随即碎掉。不能朝紧挨着的障碍投掷。滑出棋盘即失败，进入终点（靶心）即获胜。",
    task: (limit) =>
      `求最少的投掷次数，或指出${Number.isFinite(limit) ? ` ${limit} 次以内` : ""}无解。`,
    limit: (limit) => `（最多 ${limit} 次）`,
    first: (printed, all) => `这里是 ${all} 个棋盘中的前 ${printed} 个。`,
    throws: "次数",
    route: "路线",
    key: "答案",
    noneWithin: (limit) => `${limit} 次以内无解`,
    unsettled: (least) => `未确定：至少 ${least} 次，或无解`,
  },

  share: {
    title: "分享",
    what: "发送的内容",
    how: "发送的方式",
    preview: "预览",
    working: "正在计算…",
    tooFar: "这一步在搜索中太靠后，无法绘制。",
    subjects: {
      route: "最短路线",
      thisRoute: "这条路线",
      game: "我的投掷",
      challenge: "挑战",
      search: "搜索",
      drawing: "绘制",
    },
    about: {
      route: "棋盘及其路线。",
      game: "你在游玩时的投掷，不论是否获胜。",
      challenge: "供游玩的棋盘，不显示路线。",
      search: "搜索过程，使用你选的策略和顺序。",
      drawing: "可以修改的棋盘及其答案。",
    },
    unproven: "这是目前找到的最好路线，可能还有更短的。",
    overLimit: (throws, limit) => `它要投 ${throws} 次，超过了上限 ${limit} 次。`,
    ways: { link: "链接", embed: "嵌入", picture: "图片", text: "文本" },
    startAt: (at, isStep) => `停在第 ${at} ${isStep ? "步" : "投"}`,
    secret: "获胜前也不显示最少次数",
    tree: "包含搜索树",
    still: "静态图，不带控件",
    strip: "每次投掷一幅图",
    noStrip: "这条路线太长，无法每次投掷一幅图。",
    copyLink: "复制链接",
    computer: "页面在本机运行，所以链接只能在这台电脑上打开。别人可以把它粘贴到他们自己的页面里。",
    network: "链接只能在本网络内打开。别人可以把它粘贴到他们自己的页面里。",
    copyHtml: "复制 HTML",
    script: "下载脚本",
    scriptHelp: "把脚本 curling-board.js 放在你的页面旁边。",
    noScript: "无法加载 widget-source.js，它应与本页面放在一起。",
    png: "保存 PNG",
    svg: "保存 SVG",
    gif: "保存 GIF 动图",
    encoding: (percent) => `正在生成 GIF… ${percent}%`,
    markdown: "复制 Markdown",
    markdownHelp: "Markdown 显示保存的 PNG，并链接到本页。",
    alt: (width, height) => `Curling 2.0 棋盘，${width} × ${height}`,
    judgeText: "评测输入格式的棋盘。",
    copyText: "复制文本",
    download: "下载",
  },
};
