import type { Strings } from "./en.ts";

/** Machine-made. */
export const ja: Strings = {
  title: "Curling 2.0：盤面を描いて、解ける様子を見る",
  close: "閉じる",
  copy: "コピー",
  stop: "停止",
  throws: (n) => `${n} 投`,
  noRoute: "解なし",
  noRouteWithin: (limit) => `${limit} 投以内は解なし`,
  unsettled: "開くと解きます",
  loadFailed: (file) => `${file} を読み込めません。このページと同じ場所に置いてください。`,

  tabs: {
    label: "モード",
    edit: "描く",
    play: "遊ぶ",
    search: "探索を見る",
    searchShort: "探索",
    replay: "再生",
  },

  settings: {
    hint: "ブロックを描く。ストーンとゴールはドラッグ。",
    size: "サイズ",
    width: "幅",
    height: "高さ",
    badSize: (most) => `幅と高さは 1 から ${most} までで、ストーンとゴールを置ける広さが必要です。`,
    limit: "投数の上限",
    noLimit: "なし",
    undo: "戻す",
    redo: "やり直す",
    clear: "クリア",
  },

  keys: {
    edit: "[矢印] 移動、[Space] 描く、[S] ストーン、[G] ゴール",
    play: "[←] [↑] [↓] [→] 投げる、[Z] 戻す、[R] 最初から、[H] ヒント",
    search: "[←] [→] 1手、[Space] 実行、[S] 飛ばす、[N] 次の解",
    replay: "[←] [→] 1投、[Space] 再生",
  },

  compare: {
    title: "この盤面で調べた局面数",
    plain: { name: "全探索", note: "上限までのすべての手順" },
    pruned: { name: "枝刈り", note: "暫定の最短手数で打ち切る" },
    bounded: { name: "下界", note: "下界を使った反復深化" },
    counting: "数えています…",
    stopped: "途中で停止しました",
    resume: "再開",
    agree: (throws, limited) =>
      throws
        ? `どれも答えは ${throws} 投です。`
        : `どれも${limited ? "上限以内の" : ""}手順なしです。`,
  },

  caption: {
    drawing: "あなたの盤面",
    link: "共有された盤面",
    puzzle: "新しいパズル",
    file: "開いた盤面",
    saved: "描くたびにこのブラウザーに保存されます。",
    savedInSafari:
      "このブラウザーに保存しました。ここを訪れずに7日間使うと消えます。「自分の盤面」からファイルに保存できます。",
    deleted: "「自分の盤面」から削除しました。変更すると新しく保存されます。",
    refused: "未保存：ブラウザーの保存領域が満杯か無効です。残すには共有か書き出しをしてください。",
    aim: "ストーンをゴールへ。ブロックは一度だけストーンを止めて壊れます。",
    back: "自分の盤面に戻る",
    backToEarlier: "前に描いた盤面に戻る",
    previous: "前の例題",
    next: "次の例題",
  },

  rules: {
    title: "ルール",
    aim: "上下左右に投げ、できるだけ少ない投数でストーンをゴールに入れます。ジャッジの上限は 10 投です。",
    goal: "ストーンは止められるまで滑ります。ゴールは通過するだけで成功です。",
    block: "ブロックは手前のマスでストーンを止め、壊れます。",
    touch: "ストーンに接しているブロックの方へは投げられません。",
    edge: "壁はありません。盤の外に出たら失敗です。",
  },

  examples: {
    title: "例題",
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
      lesson: "ブロックは一度だけストーンを止めて壊れます。最少の投数でゴールへ。",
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

  puzzle: {
    title: "新しいパズル",
    easy: "やさしい",
    medium: "ふつう",
    hard: "むずかしい",
    expert: "達人",
    range: (least, most) => `${least}〜${most} 投`,
    next: "次のパズル",
    making: "パズルを作成中…",
    failed: "パズルを作れませんでした。もう一度お試しください。",
  },

  open: {
    title: "貼り付け・開く",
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
    done: (limit) =>
      limit === Infinity ? "すべて完了（上限なし）" : `すべて完了（上限 ${limit} 投）`,
    print: "問題用紙を印刷",
    copy: "答えをコピー",
    close: "一覧を閉じる",
  },

  drawings: {
    title: "自分の盤面",
    help: "このブラウザーにだけ保存されています。Safari は、このページを訪れずに7日間使うと削除します。ファイルに保存しておけば「貼り付け・開く」で読み戻せます。",
    save: "ファイルに保存",
    name: "名前",
    versions: (n) => `${n} 個の版`,
    versionsHelp: "訪問して変更するたびに版が増えます。どの版を変更しても最新の版になります。",
    refused: "未保存：ブラウザーの保存領域が満杯か無効です。",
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
    preview: "プレビュー",
    add: "印や座標を付ける",
    help: "マスをタップすると囲み、ドラッグすると矢印を描きます。もう一度で消えます。",
    field: "印",
    clear: "印を消す",
    axes: "座標",
    axesFrom: { none: "座標なし", zero: "座標 0 から", one: "座標 1 から" },
  },

  doubts: {
    overLimit: (throws, limit) => `このルートは ${throws} 投で、上限の ${limit} 投を超えています。`,
    unproven: () => "これまでに見つかった最良のルートです。もっと短いものがあるかもしれません。",
    searching: () => "ルートはまだ見つかっていません。探索中…",
    notFound: () => "ルートは見つかりませんでしたが、あるかもしれません。",
    impossible: () => "ルートがないため、表示できません。",
    working: "計算中…",
    tooFar: "この手は探索の先すぎて、描き直せません。",
  },

  export: {
    title: "書き出し",
    text: "ジャッジの入力",
    download: "ダウンロード",
    picture: "画像",
    looks: { shown: "表示のまま", strip: "1投ずつ", noTree: "木なし", bare: "盤面のみ" },
    svg: "SVG を保存",
    png: "PNG を保存",
    gif: "GIF アニメを保存",
    tooLong: (most) => `1投ずつの図は ${most} 投までです。`,
    encoding: (percent) => `GIF を作成中… ${percent}%`,
  },

  worksheet: {
    name: "名前",
    rules:
      "ストーン（持ち手のある円盤）を上下左右に投げます。ブロックに当たるまで滑り、そのブロックは壊れます。接しているブロックの方へは投げられません。盤の外に出たら失敗、ゴール（的）に入れば成功です。",
    task: (limit) =>
      limit === Infinity
        ? "最少の投数を求めましょう。ルートがなければ「なし」と書きます。"
        : `最少の投数を求めましょう。${limit} 投以内のルートがなければ「なし」と書きます。`,
    first: (printed, all) => `${all} 個の盤面のうち、最初の ${printed} 個です。`,
    throws: "投数",
    route: "ルート",
    key: "解答",
    noneWithin: (limit) => `${limit} 投以内は解なし`,
    unsettled: (least) => `未確定：${least} 投以上、または解なし`,
  },

  share: {
    title: "共有・埋め込み",
    challenge: "挑戦リンク",
    challengeHelp: "ルートを隠して「遊ぶ」で開きます",
    replay: "再生リンク",
    replayHelp: "ルートを再生します",
    computer:
      "ページがこのコンピューター上で動いているため、リンクはここでしか開けません。他の人は自分のページに貼り付けて開けます。",
    network:
      "リンクはこのネットワーク内でしか開けません。他の人は自分のページに貼り付けて開けます。",
    secret: "成功するまで最少の投数も伏せる",
    embed: "表示中の図",
    link: "リンク",
    linkHelp: "この図をこのページで開きます",
    snippet: "HTML",
    snippetHelp: "スクリプトをページと同じ場所に置きます",
    script: "curling-board.js を保存",
    markdown: "Markdown",
    markdownHelp: "図にリンクする画像",
    picture: "画像を保存",
    alt: (width, height) => `Curling 2.0 の盤面、${width} × ${height}`,
    modes: { replay: "再生", view: "静止画", play: "遊ぶ", edit: "描く", search: "探索" },
  },
};
