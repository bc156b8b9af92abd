// Puts a clue into a language other than English, which comes ready made from Rust.
import type { Clue, Variant } from "../../../../engine/check.ts";

export type Side = "Up" | "Down" | "Left" | "Right";
/** By the name of the variant. A function gets its value: a side, or the digits of a number. */
type Phrases = Record<string, string | ((value: Side) => string)>;

export interface ClueWords {
  pattern(text: string): string;
  patterns: Phrases;
  shared(group: string, fact: string, rightWith: number, right: number): string;
  groups: Phrases;
  facts: Phrases;
  place(text: string): string;
  places: Phrases;
}

function phrase(phrases: Phrases, { name, value }: Variant): string {
  const found = phrases[name] ?? name;
  return typeof found === "string" ? found : found(value as Side);
}

export function tell({ pattern, shared, place }: Clue, words: ClueWords): string[] {
  const paragraphs: string[] = [];
  if (pattern) paragraphs.push(words.pattern(phrase(words.patterns, pattern)));
  if (shared) {
    const [group, fact] = [phrase(words.groups, shared.group), phrase(words.facts, shared.fact)];
    paragraphs.push(words.shared(group, fact, shared.rightWith, shared.right));
  }
  if (place) paragraphs.push(words.place(phrase(words.places, place)));
  return paragraphs;
}
