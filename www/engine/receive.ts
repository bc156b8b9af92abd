import { fill } from "./failure.ts";

const decoder = new TextDecoder();

/**
 * The wasm calls this with each result. One with a `sentence` reports an error, which is worded
 * here because Rust's formatting would add kilobytes.
 */
export function receive(json: Uint8Array): unknown {
  const result = JSON.parse(decoder.decode(json));
  if (!result?.sentence) return result;
  const { sentence, ...fields } = result;
  const place = fields.line ? `line ${fields.line}, column ${fields.column}: ` : "";
  return Object.assign(new Error(place + fill(sentence, fields.values)), fields);
}
