import { fill } from "../engine/failure.ts";
import type { TextErrorCode } from "../engine/types.ts";
import type { Language } from "./language.ts";

/** Each error that a page may show its reader. Those of a text are generated from Rust. */
type Code = TextErrorCode | "too-much-text" | "bad-attribute" | "old-browser" | "wasm-blocked";

/**
 * The cause of each error in a text, by its code; machine-made translations of the English in
 * `crates/core/src/text/error.rs`. `{0}`, `{1}` and `{2}` stand for the error's values.
 */
const causes: Record<Code, [zh: string, ja: string]> = {
  "no-board": ["文本中没有棋盘", "盤面がありません"],
  "several-boards": ["这里有第二个棋盘", "2つ目の盤面があります"],
  "not-text": ["这不是文本", "テキストではありません"],
  "line-too-long": ["这一行超过 64 KB", "この行は 64 KB を超えています"],
  "too-much-text": ["文本超过 32 MB", "テキストが 32 MB を超えています"],
  "bad-size": ["宽和高必须在 1 到 64 之间", "幅と高さは 1 から 64 までです"],
  "bad-character": ["棋盘中不能有“{0}”", "盤面に「{0}」は使えません"],
  "bad-value": [
    "格子必须是 0、1、2 或 3，不能是 {0}",
    "マスは 0、1、2、3 のどれかです。{0} は使えません",
  ],
  "empty-cell": ["这一行有空的格子，冰面请写 0", "この行に空のマスがあります。氷は 0 と書きます"],
  "mixed-separators": ["这一行混用了分隔符", "この行は区切りが混ざっています"],
  "row-length": [
    "这一行有 {0} 格，但第 {2} 行的宽是 {1}",
    "この行は {0} マスですが、{2} 行目の幅は {1} です",
  ],
  "swapped-header": [
    "宽在前：各行符合“{1} {0}”，不是“{0} {1}”",
    "幅が先です。行に合うのは「{0} {1}」ではなく「{1} {0}」です",
  ],
  "missing-rows": [
    "棋盘应有 {1} 行，但只有 {0} 行",
    "盤面は {1} 行のはずですが、{0} 行しかありません",
  ],
  "expected-header": [
    "这里应是“宽 高”或“0 0”，是否多了一行？",
    "ここには「幅 高さ」か「0 0」が必要です。行が多すぎませんか",
  ],
  "after-end": ["“0 0”表示输入结束，但之后还有数据", "入力の終わりの「0 0」の後にデータがあります"],
  "unclosed-array": ["数组缺少右括号", "配列に閉じ括弧がありません"],
  "flat-array": [
    "数组没有分行，请给每一行加上括号",
    "配列に行がありません。各行を括弧で囲んでください",
  ],
  "no-start": ["棋盘没有起点（2 或 S）", "盤面にスタート（2 または S）がありません"],
  "no-goal": ["棋盘没有终点（3 或 G）", "盤面にゴール（3 または G）がありません"],
  "second-start": ["棋盘有第二个起点（2 或 S）", "盤面に2つ目のスタート（2 または S）があります"],
  "second-goal": ["棋盘有第二个终点（3 或 G）", "盤面に2つ目のゴール（3 または G）があります"],
  "bad-attribute": ["{0} 不能是“{1}”。可用的值：{2}", "{0} に「{1}」は使えません。使える値：{2}"],
  "old-browser": ["浏览器版本过旧。", "ブラウザーが古すぎます。"],
  "wasm-blocked": [
    "WebAssembly 被阻止。请在 CSP 的 script-src 中允许 'wasm-unsafe-eval'。",
    "WebAssembly が使えません。CSP の script-src で 'wasm-unsafe-eval' を許可してください。",
  ],
};

const places = {
  zh: (line: number, column: number) => `第 ${line} 行第 ${column} 列：`,
  ja: (line: number, column: number) => `${line} 行 ${column} 列：`,
};

type Failure = Error & { code?: Code; line?: number; column?: number; values?: unknown[] };

/** The message of an error from the engine or the element, in a language. */
export function errorText(error: unknown, language: Language): string {
  const { message, code, line, column = 1, values = [] } = error as Failure;
  if (language === "en" || !code) return message;
  const pattern = causes[code]?.[language === "zh" ? 0 : 1];
  if (!pattern) return message;
  const cause = fill(pattern, values);
  return line ? places[language](line, column) + cause : cause;
}
