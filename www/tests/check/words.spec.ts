// The page looks its words up by the names of Rust's variants, which no compiler compares.
import { readFileSync } from "node:fs";
import { clues as ja } from "../../app/check/text/clues/ja.ts";
import { clues as zh } from "../../app/check/text/clues/zh.ts";
import { en } from "../../app/check/text/en.ts";
import { expect, test } from "../support/index.ts";

function variants(file, name) {
  const source = readFileSync(
    new URL(`../../../crates/check/src/${file}`, import.meta.url),
    "utf8",
  );
  const body = source.split(`pub enum ${name} {`)[1].split("\n}")[0];
  return body.match(/(?<=^ {4})[A-Z]\w*/gm).sort();
}

const keys = (words) => Object.keys(words).sort();

test("every part of a clue has its Chinese and Japanese", () => {
  for (const words of [zh, ja]) {
    expect(keys(words.patterns)).toEqual(variants("clue/mod.rs", "Pattern"));
    expect(keys(words.groups)).toEqual(variants("clue/mod.rs", "Group"));
    expect(keys(words.places)).toEqual(variants("clue/mod.rs", "Place"));
    expect(keys(words.facts)).toEqual(variants("clue/facts.rs", "Fact"));
  }
});

// The other languages have the type of the English.
test("every cause of a bad paste has its words", () => {
  expect(keys(en.causes)).toEqual(variants("paste/mod.rs", "Cause"));
});
