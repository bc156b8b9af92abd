import type { Strings } from "./en.ts";

/** Machine-made. */
export const ja: Strings = {
  title: "Curling 2.0：盤面を描いて、解ける様子を見る",
  close: "閉じる",
  stop: "停止",
  throws: (n) => `${n} 投`,
  noRoute: "解なし",
  noRouteWithin: (limit) => `${limit} 投以内は解なし`,
  unsettled: "開くと解きます",

  tabs: {
    label: "モード",
    edit: "描く",
    play: "遊ぶ",
    search: "探索を見る",
    searchShort: "探索",
    replay: "再生",
  },

  origins: {
    drawing: "あなたの盤面",
    link: "共有された盤面",
    puzzle: "新しいパズル",
    file: "開いた盤面",
    blank: "新しい盤面",
  },

  saving: {
    saved: "描くたびにこのブラウザーに保存されます。",
    safari: "Safari は、ここを訪れずに7日間使うと盤面を削除します。",
    deleted: "「自分の盤面」から削除しました。変更すると新しく保存されます。",
    refused: "未保存：ブラウザーの保存領域が満杯か無効です。残すには「共有」を使ってください。",
  },

  spoiler: {
    title: "答えを見ますか？",
    help: "そのタブには、いま遊んでいる盤面のルートが表示されます。",
    stay: "遊び続ける",
    show: "見る",
  },

  rules: {
    title: "ルール",
    stone: "ストーンはブロックに当たるまで滑ります。盤外に出たら失敗です。",
    block: "当たったブロックは壊れます。",
    cracks: "ひびは点線のルートで壊れるブロックです。",
    gap: "破線は壊れた跡です。接しているブロックの方へは投げられません。",
    goal: (limit) => `最少の投数でゴールへ。${limit < Infinity ? `上限は ${limit} 投です。` : ""}`,
    short: "ブロックは一度だけストーンを止めて壊れます。最少の投数でゴールへ。",
    howToDraw: "マスを押してブロックを置く・消す。ストーンとゴールはドラッグ。",
    howToPlay: "矢印キーでも投げられます。Z で戻す、R で最初から、H でヒント。",
  },

  examples: {
    glide: { name: "最初の一投", lesson: "ゴールで止まる必要はありません。通過すれば成功です。" },
    brake: {
      name: "ブレーキ",
      lesson: "止まれるのはブロックの前だけ。曲がるにはブロックが必要です。",
    },
    touch: {
      name: "近すぎる",
      lesson: "接しているブロックの方へは投げられません。回り込みましょう。",
    },
    dig: { name: "トンネル掘り", lesson: "一投でブロックが一つ壊れ、次の助走のすき間ができます。" },
    lane: { name: "道を開く", lesson: "最初に壊したブロックの跡が、あとで通る道になります。" },
    tour: {
      name: "ぐるり一周",
      lesson: "5 つのブロックがストーンをぐるりと導きます。",
    },
    detour: {
      name: "急がば回れ",
      lesson: "ゴールはストーンの斜め隣。それでも 7 投かかります。",
    },
    choice: {
      name: "分かれ道",
      lesson: "良さそうな方向がいくつもあります。ゴールから逆にたどりましょう。",
    },
    ten: {
      name: "ちょうど 10 投",
      lesson: "10 投目も有効です。一つ手前で打ち切るプログラムがよくあります。",
    },
    limit: {
      name: "上限オーバー",
      lesson: "ルートはありますが、ジャッジの上限は 10 投なので答えは -1 です。",
    },
    marathon: {
      name: "マラソン",
      lesson: "上限がなければ、盤面の大半を使い切るルートもあります。",
    },
    impossible: {
      name: "届かない",
      lesson: "ゴールの行にも列にも止まれません。ブロックを一つ足せば解けます。",
    },
  },

  fresh: {
    title: "新規",
    blank: "白紙の盤面",
    blankHelp: "自分で描く",
    puzzle: "パズルで遊ぶ",
    easy: "やさしい",
    medium: "ふつう",
    hard: "むずかしい",
    expert: "達人",
    range: (least, most) => `${least}〜${most} 投`,
    next: "次のパズル",
    another: "新しいパズルに挑戦",
    making: "パズルを作成中…",
    failed: "失敗しました。もう一度どうぞ。",
  },

  open: {
    title: "開く",
    examples: "例題",
    drawings: "自分の盤面",
    paste: "貼り付け・ファイル",
    label: "ジャッジの入力、グリッド、またはリンク",
    help: "0 は氷、1 はブロック、2 はストーン、3 はゴールです。ページのどこにでも貼り付けやファイルのドロップができます。",
    file: "ファイルを開く…",
    submit: "盤面を表示",
    drop: "ドロップしてファイルを開く",
    reading: (percent) => `読み込み中… ${percent}%`,
    empty: "このテキストに盤面はありません。",
    unreadable: "ファイルを読み込めませんでした。",
  },

  link: {
    damaged: "このリンクは壊れています。途中で切れたのかもしれません。",
    cut: "このリンクは途中で切れています。全体をもう一度コピーしてください。",
    long: (most) => `このリンクのルートは長すぎます。上限は ${most} 投です。`,
  },

  list: {
    title: (n) => `${n} 個の盤面`,
    board: (n) => `盤面 ${n}`,
    solving: (done) => `計算中… ${done} 個完了`,
    stopped: (left) => `停止しました（未確定 ${left} 個）`,
    print: "問題用紙を印刷",
    copy: "答えをコピー",
    copyWith: (limit) => {
      if (limit === undefined) return "答えをコピー（盤面ごとの上限）";
      return `答えをコピー（${limit < Infinity ? `上限 ${limit}` : "上限なし"}）`;
    },
    close: "一覧を閉じる",
  },

  drawings: {
    all: "すべての盤面",
    help: "このブラウザーにだけ保存されています。ファイルに保存すれば「開く」で読み戻せます。",
    save: "ファイルに保存",
    name: "名前",
    versions: (n) => `${n} 個の版`,
    versionsHelp:
      "訪問ごとと、マスを切り落とす前の版が残ります。どの版を変更しても最新の版になります。",
    read: (stored, all) =>
      stored === all
        ? `ファイルから ${all} 個の盤面を読み込みました。`
        : `${all} 個のうち ${stored} 個しか保存できません。保存領域が満杯か無効です。`,
    badLine: (line) => `${line} 行目が壊れているか新しいバージョンのため、何も追加していません。`,
    empty: "まだありません。盤面を変更すると保存されます。",
    unreadable: (n) => `壊れているか新しいバージョンの記録が ${n} 件あり、そのまま残しています。`,
    remove: "削除",
    restore: "削除を取り消す",
    more: "以前のものを表示",
  },

  marks: {
    add: "印や座標を付ける",
    done: "印を付け終える",
    help: "マスをタップすると囲み、ドラッグすると矢印を描きます。もう一度で消えます。",
    field: "印",
    axes: "座標",
    axesFrom: (first) => (first === null ? "座標なし" : `座標 ${first} から`),
  },

  worksheet: {
    name: "名前",
    rules:
      "ストーン（持ち手のある円盤）を上下左右に投げます。ブロックに当たるまで滑り、そのブロックは壊れます。接しているブロックの方へは投げられません。盤の外に出たら失敗、ゴール（的）に入れば成功です。",
    task: (limit) =>
      `最少の投数を求めましょう。${Number.isFinite(limit) ? `${limit} 投以内の` : ""}ルートがなければ「なし」と書きます。`,
    limit: (limit) => `（${limit} 投まで）`,
    first: (printed, all) => `${all} 個の盤面のうち、最初の ${printed} 個です。`,
    throws: "投数",
    route: "ルート",
    key: "解答",
    noneWithin: (limit) => `${limit} 投以内は解なし`,
    unsettled: (least) => `未確定：${least} 投以上、または解なし`,
  },

  share: {
    title: "共有",
    what: "送るもの",
    how: "送り方",
    preview: "プレビュー",
    working: "計算中…",
    tooFar: "この手は探索の先すぎて、描けません。",
    subjects: {
      route: "最短ルート",
      thisRoute: "このルート",
      game: "自分の投球",
      challenge: "挑戦",
      search: "探索",
      drawing: "描く",
    },
    about: {
      route: "盤面とそのルートです。",
      game: "「遊ぶ」であなたが投げた手順です。成功したかは問いません。",
      challenge: "ルートを隠した、遊べる盤面です。",
      search: "選んだ方法と順序での探索です。",
      drawing: "描き変えられる盤面と、その答えです。",
    },
    unproven: "これまでに見つかった最良のルートで、もっと短いものがあるかもしれません。",
    overLimit: (throws, limit) => `${throws} 投かかり、上限の ${limit} 投を超えています。`,
    ways: { link: "リンク", embed: "埋め込み", picture: "画像", text: "テキスト" },
    startAt: (at, isStep) => `止めた ${at} ${isStep ? "手" : "投"}目で`,
    secret: "成功するまで最少の投数も伏せる",
    tree: "探索木を付ける",
    still: "操作のない静止図にする",
    strip: "1投ずつの図にする",
    noStrip: "このルートは長すぎて、1投ずつの図にできません。",
    copyLink: "リンクをコピー",
    computer:
      "ページがこのコンピューター上で動いているため、リンクはここでしか開けません。他の人は自分のページに貼り付けて開けます。",
    network:
      "リンクはこのネットワーク内でしか開けません。他の人は自分のページに貼り付けて開けます。",
    copyHtml: "HTML をコピー",
    script: "スクリプトを保存",
    scriptHelp: "スクリプト curling-board.js をページと同じ場所に置きます。",
    noScript: "widget-source.js を読み込めません。このページと同じ場所に置いてください。",
    png: "PNG を保存",
    svg: "SVG を保存",
    gif: "GIF アニメを保存",
    encoding: (percent) => `GIF を作成中… ${percent}%`,
    markdown: "Markdown をコピー",
    markdownHelp: "Markdown は保存した PNG を表示し、このページにリンクします。",
    alt: (width, height) => `Curling 2.0 の盤面、${width} × ${height}`,
    judgeText: "ジャッジの入力形式の盤面です。",
    copyText: "テキストをコピー",
    download: "ダウンロード",
  },
};
