// Machine-made translation.
import type { Mistake } from "../../../engine/check.ts";
import type { MistakeWords, Words } from "./en.ts";
import { clue, listed, symptom, truth } from "./findings/ja.ts";

const mistakes: Record<Mistake, MistakeWords> = {
  swapped: {
    name: "幅と高さが逆",
    explanation:
      "先頭行は幅が先なので、盤面は w 個の数が h 行並びます。読み込む順序と、各添字の範囲にどちらを使っているかを確かめてください。",
  },
  limit9: {
    name: "上限が 9 投",
    explanation:
      "ちょうど 10 投のルートも成功です。探索を打ち切る比較、最良値の初期値、-1 を出力する条件を確かめてください。",
  },
  limit11: {
    name: "上限が 11 投",
    explanation:
      "11 投必要な盤面の答えは -1 です。10 投したあとは、ゴールできる場合でも次を投げてはいけません。",
  },
  noLimit: {
    name: "投球数の上限がない",
    explanation:
      "10 投を超える盤面の答えは -1 です。10 投目で探索を打ち切れば、実行時間も間に合います。",
  },
  edgeStops: {
    name: "盤の端でストーンが止まる",
    explanation:
      "盤の周りに壁はなく、端に達したストーンは落ちて失敗になります。ブロックで止まった場合だけ探索を続けてください。",
  },
  touchingBlock: {
    name: "接しているブロックに向けて投げる",
    explanation:
      "すぐ隣にブロックがある方向には投げられません。その方向は飛ばし、ブロックはそのままにしてください。",
  },
  neverBreaks: {
    name: "ブロックが壊れない",
    explanation:
      "ストーンを止めたブロックは消え、その後はそのマスを通過できます。探索を進める前に取り除き、あとで戻してください。",
  },
  notRestored: {
    name: "壊したブロックを戻していない",
    explanation:
      "あるルートで壊したブロックは、別のルートを試すときには元に戻っていなければなりません。再帰呼び出しのあとで戻すか、局面ごとに盤面のコピーを持たせてください。",
  },
  startStops: {
    name: "スタートのマスでストーンが止まる",
    explanation:
      "ストーンが離れたあとのスタートは普通の氷です。読み込むときに 2 を 0 にするか、どちらの上も滑れるようにしてください。",
  },
  goalNeedsStop: {
    name: "ゴールで止まったときだけ成功になる",
    explanation:
      "ストーンはゴールに入った時点で成功で、止めるブロックは要りません。滑っていく各マスでゴールを判定してください。",
  },
  visitedSquares: {
    name: "壊れたブロックを区別しない訪問済みフラグ",
    explanation:
      "同じマスでも壊れたブロックが違えば別の局面で、最短ルートに必要なことがあります。10 投の上限で探索は終わるので、訪問済みフラグは外してください。",
  },
  wrongWinKept: {
    name: "最短ではなく、より長いルートを答えに残す",
    explanation:
      "深さ優先探索でルートが見つかる順は長さと無関係なので、すべて見つけて最短のものを残します。ゴールしたとき、より長い答えだけを置き換えること、探索を終えないこと、ゴールをブロックのように消さないことを確かめてください。",
  },
  neverBack: {
    name: "真後ろには投げない",
    explanation:
      "戻るのは無駄ではありません。その間にブロックが壊れていて、別の場所で止まることがあります。逆方向も含め、毎回 4 方向すべてを試してください。",
  },
  mustTurn: {
    name: "衝突のあと必ず曲がる",
    explanation:
      "当たったブロックは消えるので、次は同じ方向にも真後ろにも投げられます。毎回 4 方向すべてを試してください。",
  },
  bestNotReset: {
    name: "盤面ごとに最良値を初期化していない",
    explanation:
      "次の盤面を探索するときに、前の盤面の小さい答えが残っています。盤面を読むループの中で、毎回最良値を初期化してください。",
  },
  gridNotReset: {
    name: "盤面ごとに配列を初期化していない",
    explanation:
      "前の盤面のブロックやゴールが配列に残り、ストーンがそれに出会っています。盤面ごとに配列を消去し、マスの中身を見る前に盤内かどうかを判定してください。",
  },
};

const crossed = (does: string) => (number: number) => `${number} 投目（✕ 印）は${does}。`;

export const ja: Words = {
  title: "プログラムを検査",
  lead: "ジャッジは「Wrong Answer」としか言いません。あなたの解答が間違える小さな盤面を見つけ、理由を示します。データは送信しません。",
  known: "このページが見分けられる間違い",
  command: "コマンドにプログラムを実行させる",
  installing: "Rust を入れたうえで、このプロジェクトのソースのフォルダーで次を入力します：",
  using: "数千面を試し、失敗した盤面を小さくします：",

  stepInput: "1. この入力で実行",
  sources: { tests: "テスト入力", speed: "速度テスト", own: "自分の入力" },
  seed: "シード",
  badSeed: (most) => `シードは 0 から ${most} までの整数にしてください。`,
  working: "お待ちください…",
  boards: {
    tests: (boards) => `間違いを暴くための ${boards} 面です。`,
    speed: (boards) =>
      `難しい ${boards} 面です。正しいプログラムなら C++ で 0.1 秒未満、Python で 1 秒ほどです。10 投を超えて探索するプログラムは終わらず、「Time Limit Exceeded」になります。`,
    own: (boards) => `${boards} 面を読み込みました。`,
  },
  howToRun: "実行のしかた",
  online: "オンラインのコンパイラでは、このファイルを入力欄にコピーしてください。",
  ownHint: "プログラムに読ませたファイルを、ジャッジの形式で。",
  input: {
    label: "あなたの入力ファイル",
    placeholder: "ここに入力を貼り付けるか、ファイルをドロップ",
  },
  copy: "コピー",
  download: "ダウンロード",
  open: "ファイルを開く",
  notOpened: "そのファイルは開けなかったため、内容は変わっていません。",
  clear: "クリア",
  tooLongToShow: "テキストは読み込み済みですが、長すぎるため表示しません。",
  notKept: "ブラウザがこのテキストを保存できないため、再読み込みすると失われます。",

  stepOutput: "2. 出力を貼り付ける",
  output: {
    label: "プログラムの出力",
    placeholder: "ここに出力を貼り付けるか、ファイルをドロップ",
  },
  needsInput: "手順 1 のファイルを待っています。",
  expecting: (boards) => `盤面ごとに数を 1 つ、全部で ${boards} 行です。`,
  staleOutput:
    "これは前のファイルに対する出力です。新しいファイルでプログラムを実行し、その出力を貼り付けてください。",
  read: (answers) => `${answers} 個の答えを読み込みました。`,
  leftOut: "次の行は除きました。プログラム自身が出力しているなら、ジャッジには通りません。",
  nothing: "出力が空です。freopen は使わず、標準入力から読んで標準出力に書いてください。",
  noAnswer: "答えの行（整数が 1 つだけの行）がありません。テキストの先頭は次のとおりです：",
  interrupted: (line) =>
    `${line} 行目が答えと答えの間にあります。1 回分の出力だけを貼り付けてください。プログラム自身が出力しているなら、ジャッジには通りません：`,
  tooFew: (answers, boards) =>
    `${boards} 面に対して答えは ${answers} 個だけです。プログラムが途中で止まったか、固まったか、一部を飛ばしたか、コピーが切れています。`,
  next: "整数だけの最後の行の次はこうなっています：",
  tooMany: (boards) =>
    `${boards} 面に対して答えが多すぎます。1 回分の出力だけを貼り付けてください。盤面ごとに 1 行で、最後の「0 0」には出力しません。`,
  otherFile: (file) => `これは${file}に対する正しい出力で、手順 1 のファイルのものではありません。`,
  knownFiles: {
    sample: "問題文のサンプル",
    tests: "いずれかのシードのテスト入力",
    speed: "速度テスト",
  },

  allRight: (boards) => `${boards} 面すべて正解`,
  rightOn: {
    tests:
      "これらの盤面で確かめたのは答えだけです。ジャッジでは時間切れになるプログラムも通ります。",
    speed: "このページには実行時間が分かりません。手順 1 の時間と比べてください。",
    own: "このファイルでは現れない間違いもあります。テスト入力はそのために作られています。",
  },
  testSpeed: "次は速度をテスト",
  wrong: (wrong, boards) => `${boards} 面中 ${wrong} 面が誤り`,
  trying: "既知の間違いを試しています…",
  consistent: (name) => `一致する間違い：${name}`,
  unknown: "既知の間違いは特定できません。",
  unfit: {
    tooFewBoards: "盤面が少なく、間違いを見分けられません。テスト入力はそのために作られています。",
    tooHard:
      "難しすぎて、既知の間違いをすべては試せない盤面がありました。テスト入力にそのような盤面はありません。",
  },
  mistake: ({ code }) => mistakes[code],
  symptom,
  clue,
  truth,

  wrongBoard: "間違えた盤面",
  smallestOnly: (shown) => `間違えた盤面（小さい ${shown} 面）`,
  board: (number) => `${number} 面目`,
  rightAnswer: "正しい答え",
  yourAnswer: "プログラムの出力",
  trueSearch: (throws) => `実際の探索（上限 ${throws} 投）`,
  shortest: (route) => `最短ルートの一例：${listed(route)}。`,
  realRules: "本当のルールでは",
  belief: {
    otherBoard: "これは、この間違いのあるプログラムのメモリ上の盤面です。",
    missing: "枠で囲んだブロックは別のルートで壊されたまま、元に戻されていません。",
    believes: (route) => `そのようなプログラムはこのルートを信じます：${listed(route)}。`,
    findsNone: "そのようなプログラムはルートを見つけられません。",
    flaws: {
      neverMade: (number) => `正しいルートの ${number} 投目（✕ 印）を投げません。`,
      overTheLimit: crossed("上限の 10 投を超えています"),
      falls: crossed("実際には盤外に落ちます"),
      blocked: crossed("ブロックに接している方向なので投げられません"),
      stopsElsewhere: crossed("実際には別のマスで止まります"),
      wins: crossed("実際にはゴールに入ります"),
    },
  },
  copyBoard: "この盤面を入力としてコピー",
  copyUpToHere: "この盤面までの入力をコピー",
  whyEarlier:
    "前の盤面のデータがプログラムに残っていることがあるため、コピーには前の盤面も含めます。出力の最後の行がこの盤面の答えです。",
  openBoard: "盤面ページで開く",
};
