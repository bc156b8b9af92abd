// The errors that a page may show its reader, in Chinese and Japanese. The translations are
// machine-made. The English of a text's faults is in `crates/core/src/text/error.rs`.
import type { TextFault } from "../engine/types.ts";
import type { Language } from "./language.ts";

/** `TextFault` is generated from Rust, so a new one does not compile until it is translated. */
type Fault =
  | TextFault
  | { code: "too-much-text" | "old-browser" | "wasm-blocked" }
  | { code: "bad-attribute"; name: string; value: string; allowed: string };

type Causes = { [Each in Fault as Each["code"]]: string | ((values: Each) => string) };

const zh: Causes = {
  "no-board": "文本中没有棋盘",
  "several-boards": "这里有第二个棋盘",
  "not-text": "这是二进制数据或其他编码的文本，请另存为 UTF-8",
  "line-too-long": "这一行超过 64 KB",
  "too-much-text": "文本超过 32 MB",
  "bad-size": "宽和高必须在 1 到 64 之间",
  "bad-character": ({ text }) => `棋盘中不能有“${text}”`,
  "bad-value": ({ text }) => `格子必须是 0、1、2 或 3，不能是 ${text}`,
  "empty-cell": "有空的格子，冰面请写 0",
  "mixed-separators": "这一行混用了分隔符，请只用一种",
  "mixed-comments": "这个棋盘只有部分行是注释，请删除这些行或它们的注释符号",
  "row-length": ({ length, width, line }) =>
    `这一行有 ${length} 格，但第 ${line} 行的宽是 ${width}`,
  "swapped-header": ({ width, height }) =>
    `宽在前：各行符合“${height} ${width}”，不是“${width} ${height}”`,
  "missing-rows": ({ rows, height }) => `棋盘应有 ${height} 行，但只有 ${rows} 行`,
  "expected-header": "这里应是“宽 高”。是多了一行，还是棋盘缺少“宽 高”？",
  "unexpected-header": "这里有“宽 高”，但前面的格子没有。请每个棋盘都写，或都不写",
  "after-end": "“0 0”表示输入结束，但之后还有数据",
  "unclosed-array": "数组缺少右括号",
  "flat-array": "数组没有分行，请写成 [[2, 0], [0, 3]] 的形式",
  "unclosed-tag": "标签没有闭合，请以 </curling-board> 结尾",
  "cut-link": "这个链接被截断了，请重新完整复制",
  ambiguous: ({ text }) => `“${text}”可能是格子。如果是，请单独写一行；如果不是，请删除`,
  "no-start": "棋盘没有起点（2 或 S）",
  "no-goal": "棋盘没有终点（3 或 G）",
  "second-start": "棋盘有第二个起点（2 或 S）",
  "second-goal": "棋盘有第二个终点（3 或 G）",
  "bad-attribute": ({ name, value, allowed }) => `${name} 不能是“${value}”。可用的值：${allowed}`,
  "old-browser": "浏览器版本过旧。",
  "wasm-blocked": "WebAssembly 被阻止。请在 CSP 的 script-src 中允许 'wasm-unsafe-eval'。",
};

const ja: Causes = {
  "no-board": "盤面がありません",
  "several-boards": "2つ目の盤面があります",
  "not-text": "バイナリか、別の文字コードのテキストです。UTF-8 で保存してください",
  "line-too-long": "この行は 64 KB を超えています",
  "too-much-text": "テキストが 32 MB を超えています",
  "bad-size": "幅と高さは 1 から 64 までです",
  "bad-character": ({ text }) => `盤面に「${text}」は使えません`,
  "bad-value": ({ text }) => `マスは 0、1、2、3 のどれかです。${text} は使えません`,
  "empty-cell": "空のマスがあります。氷は 0 と書きます",
  "mixed-separators": "この行は区切りが混ざっています。1種類にしてください",
  "mixed-comments": "盤面の一部の行だけがコメントです。その行か、コメント記号を消してください",
  "row-length": ({ length, width, line }) =>
    `この行は ${length} マスですが、${line} 行目の幅は ${width} です`,
  "swapped-header": ({ width, height }) =>
    `幅が先です。行に合うのは「${width} ${height}」ではなく「${height} ${width}」です`,
  "missing-rows": ({ rows, height }) => `盤面は ${height} 行のはずですが、${rows} 行しかありません`,
  "expected-header": "ここには「幅 高さ」が必要です。行が多すぎるか、「幅 高さ」のない盤面です",
  "unexpected-header":
    "前のマスには「幅 高さ」がありません。すべての盤面に付けるか、すべて外してください",
  "after-end": "入力の終わりの「0 0」の後にデータがあります",
  "unclosed-array": "配列に閉じ括弧がありません",
  "flat-array": "配列に行がありません。[[2, 0], [0, 3]] のように書いてください",
  "unclosed-tag": "タグが閉じていません。</curling-board> で閉じてください",
  "cut-link": "このリンクは途中で切れています。全体をコピーし直してください",
  ambiguous: ({ text }) =>
    `「${text}」はマスかもしれません。マスなら単独の行に書き、違うなら消してください`,
  "no-start": "盤面にスタート（2 または S）がありません",
  "no-goal": "盤面にゴール（3 または G）がありません",
  "second-start": "盤面に2つ目のスタート（2 または S）があります",
  "second-goal": "盤面に2つ目のゴール（3 または G）があります",
  "bad-attribute": ({ name, value, allowed }) =>
    `${name} に「${value}」は使えません。使える値：${allowed}`,
  "old-browser": "ブラウザーが古すぎます。",
  "wasm-blocked":
    "WebAssembly が使えません。CSP の script-src で 'wasm-unsafe-eval' を許可してください。",
};

const places = {
  zh: (line: number, column: number) => `第 ${line} 行第 ${column} 列：`,
  ja: (line: number, column: number) => `${line} 行 ${column} 列：`,
};

type Failure = Error & { code?: keyof Causes; line?: number; column?: number; values?: object };

/** The message of an error from the engine or the element, in a language. */
export function errorText(error: unknown, language: Language): string {
  const { message, code, line, column = 1, values } = error as Failure;
  if (language === "en") return message;
  const cause = code && { zh, ja }[language][code];
  if (!cause) return message;
  // The compiler cannot see that an error's values belong to its code.
  const text = typeof cause === "string" ? cause : cause(values as never);
  return line ? places[language](line, column) + text : text;
}
