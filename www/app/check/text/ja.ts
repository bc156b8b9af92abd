// Machine-made translation.
import type { MistakeWords, Words } from "./en.ts";

const mistakes: Record<string, MistakeWords> = {
  swapped: {
    name: "幅と高さが逆",
    explanation:
      "先頭行は幅が先なので、盤面は w 個の数が h 行並びます。読み込む順序と、各添字の範囲にどちらを使っているかを確かめてください。",
  },
  "limit-9": {
    name: "上限が 9 投",
    explanation:
      "ちょうど 10 投のルートも成功です。探索を打ち切る比較と、最良値の初期値を確かめてください。",
  },
  "limit-11": {
    name: "上限が 11 投",
    explanation:
      "11 投必要な盤面の答えは -1 です。10 投したあとは、ゴールできる場合でも次を投げてはいけません。",
  },
  "no-limit": {
    name: "投球数の上限がない",
    explanation:
      "10 投を超える盤面の答えは -1 です。10 投目で探索を打ち切れば、実行時間も間に合います。",
  },
  "edge-stops": {
    name: "盤の端でストーンが止まる",
    explanation:
      "盤の周りに壁はなく、端に達したストーンは落ちて失敗になります。ブロックで止まった場合だけ探索を続けてください。",
  },
  "touching-block": {
    name: "接しているブロックに向けて投げる",
    explanation:
      "すぐ隣にブロックがある方向には投げられません。その方向は飛ばし、ブロックはそのままにしてください。",
  },
  "never-breaks": {
    name: "ブロックが壊れない",
    explanation:
      "ストーンを止めたブロックは消え、その後はそのマスを通過できます。探索を進める前に取り除き、あとで戻してください。",
  },
  "not-restored": {
    name: "壊したブロックを戻していない",
    explanation:
      "あるルートで壊したブロックは、別のルートを試すときには元に戻っていなければなりません。再帰呼び出しのあとで戻すか、局面ごとに盤面のコピーを持たせてください。",
  },
  "start-stops": {
    name: "スタートのマスでストーンが止まる",
    explanation:
      "ストーンが離れたあとのスタートは普通の氷です。読み込むときに 2 を 0 にするか、どちらの上も滑れるようにしてください。",
  },
  "goal-needs-stop": {
    name: "ゴールで止まったときだけ成功になる",
    explanation:
      "ストーンはゴールに入った時点で成功で、止めるブロックは要りません。滑っていく各マスでゴールを判定してください。",
  },
  "visited-squares": {
    name: "マスごとの訪問済みフラグ",
    explanation:
      "同じマスでも壊れたブロックが違えば別の局面で、最短ルートに必要なことがあります。10 投の上限で探索は終わるので、訪問済みフラグは外してください。",
  },
  "first-route": {
    name: "最初に見つけたルートを最短とみなす",
    explanation:
      "深さ優先探索で最初に見つかるルートは最短とは限りません。ゴールしたあとも探索を続け、最小の投球数を出力してください。",
  },
  "must-turn": {
    name: "衝突のあと必ず曲がる",
    explanation:
      "当たったブロックは消えるので、次は同じ方向にも真後ろにも投げられます。毎回 4 方向すべてを試してください。",
  },
  "best-not-reset": {
    name: "盤面ごとに最良値を初期化していない",
    explanation:
      "次の盤面を探索するときに、前の盤面の小さい答えが残っています。盤面を読むループの中で、毎回最良値を初期化してください。",
  },
  "grid-not-reset": {
    name: "盤面ごとに配列を初期化していない",
    explanation:
      "前の盤面のブロックやゴールが配列に残り、ストーンがそれに出会っています。盤面ごとに配列を消去し、マスの中身を見る前に盤内かどうかを判定してください。",
  },
};

export const ja: Words = {
  title: "プログラムを検査",
  lead: "ジャッジは「Wrong Answer」としか言いません。あなたの解答が間違える最小の盤面と、考えられる原因を見つけます。データは送信しません。",
  known: "このページが見分けられる間違い",
  command: "コマンドラインなら、プログラムの実行と、失敗する入力の縮小まで行います：",

  stepInput: "この入力で実行",
  crafted: "テスト入力",
  own: "自分の入力",
  seed: "シード",
  badSeed: (most) => `シードは 0 から ${most} までの整数にしてください。`,
  crafting: "ファイルを作成中…",
  craftedBoards: (boards) => `間違いを暴く ${boards} 面。実行例：`,
  ownHint: "プログラムに読ませたファイルを、ジャッジの形式で。",
  reading: "読み込み中…",
  ownBoards: (boards) => `${boards} 面を読み込みました。`,
  input: {
    label: "あなたの入力ファイル",
    placeholder: "ここに入力を貼り付けるか、ファイルをドロップ",
  },
  copy: "コピー",
  copied: "コピーしました",
  notCopied: "コピーできません",
  download: "ダウンロード",
  open: "ファイルを開く",
  clear: "クリア",
  tooLongToShow: "テキストは読み込み済みですが、長すぎるため表示しません。",

  stepOutput: "出力を貼り付ける",
  output: {
    label: "プログラムの出力",
    placeholder: "ここに出力を貼り付けるか、ファイルをドロップ",
  },
  needsInput: "手順 1 のファイルを待っています。",
  expecting: (boards) => `盤面ごとに数を 1 つ、全部で ${boards} 行です。`,
  checking: "検査中…",
  read: (answers) => `${answers} 個の答えを読み込みました。`,
  strayText: (line, text) =>
    `${line} 行目は答えではありません：「${text}」。ジャッジが受け付けるのは数だけで、プロンプトやラベル、デバッグ出力は不可です。`,
  sharedLine: (line, text) =>
    `${line} 行目に複数の数があります：「${text}」。答えは 1 行に 1 つずつ出力してください。`,
  pastedInput: "これは入力ファイルのようです。プログラムの出力だけを貼り付けてください。",
  tooFew: (answers, boards) =>
    `行が足りません：${boards} 面に対して答えは ${answers} 個です。異常終了、早すぎる終了、-1 の出力漏れのいずれかか、別のファイルの出力かもしれません。`,
  unanswered: (board) => `答えのない最初の盤面（${board} 面目）を見る。`,
  tooMany: (answers, boards) =>
    `行が多すぎます：${boards} 面に対して答えは ${answers} 個です。最後の「0 0」や見つけたルートごとに出力しているか、別のファイルの出力かもしれません。`,

  allRight: (boards) => `${boards} 面すべて正解`,
  rightOnCrafted:
    "既知の間違いは見つかりませんでした。それでもジャッジに通らなければ、別のシードを試すか、実行時間を確かめてください。",
  rightOnOwn: "このファイルでは現れない間違いもあります。テスト入力はそのために作られています。",
  wrong: (wrong, boards) => `${boards} 面中 ${wrong} 面が誤り`,
  oneFits: "既知の間違いの 1 つが、まったく同じ答えを出します。",
  severalFit: "複数の既知の間違いが、まったく同じ答えを出します。盤面を増やせば見分けられます。",
  noneFits: "そのうち最小の盤面を下に示します。",
  consistent: (name) => `一致する間違い：${name}`,
  trying: "既知の間違いを試しています…",
  tryingNote: "難しい盤面では少し時間がかかります。",
  unknown: "この答えを再現する既知の間違いはありません",
  unknownAdvice:
    "別の間違いか、複数の間違いがあるのかもしれません。下の最小の盤面で実行し、1 投ずつ追ってみてください。",
  gaveUp:
    "難しすぎて、既知の間違いをすべては試せない盤面がありました。テスト入力にそのような盤面はありません。",
  mistake: (mistake) => mistakes[mistake.code] ?? mistake,

  wrongBoards: "間違えた盤面（小さい順）",
  smallestOnly: (shown) => `間違えた盤面のうち小さい ${shown} 面`,
  whichMistake: "どの間違いのルートを表示するか",
  board: (number) => `盤面 ${number}`,
  rightAnswer: "正しい答え",
  yourAnswer: "プログラムの出力",
  believedRoute: "そのようなプログラムが信じるルート",
  replay: "もう一度再生",
  noBelief: "一致する既知の間違いがないため、どのルートを通ったかは分かりません。",
  otherBoard: "これは、そのようなプログラムのメモリ上の盤面です。",
  outside: "赤いマスは実際の盤面の外です。",
  illegal: (number, really) =>
    `そのようなプログラムはこのルートを信じますが、${number} 投目は${really}。`,
  really: {
    limit: "上限の 10 投を超えています",
    fell: "実際には盤外に落ちます",
    blocked: "ブロックに接している方向なので投げられません",
    stopped: "実際には別のマスで止まります",
    goal: "実際にはゴールに入ります",
  },
  settles: (number) =>
    `そのようなプログラムは正しいルートの ${number} 投目（図の × 印）を投げず、より長いルートを選びます。`,
  stuck: (number) =>
    `そのようなプログラムは正しいルートの ${number} 投目（図の × 印）を投げず、ほかのルートも見つけられません。`,
  believes: "そのようなプログラムはこのルートを信じます。",
  findsNone: "そのようなプログラムは、この盤面でルートを見つけられません。",
  oldBest:
    "そのようなプログラムには前の盤面の最良値が残っていて、ここにはそれより短いルートがありません。",
  copyBoard: "この盤面を入力としてコピー",
  copyUpToHere: "この盤面までの入力をコピー",
  openBoard: "盤面ページで開く",
};
