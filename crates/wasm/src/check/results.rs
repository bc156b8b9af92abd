//! The plain objects that the check page gets. `curling_check` explains their fields.

use std::fmt::Debug;

use curling_check::{Belief, Clue, Difference, Finding, Mistake, Paste, Review, Shared, Slide};
use curling_core::Cell;
use wasm_bindgen::prelude::*;

use super::plain::plain;

/// A variant of one of the check crate's enums: `Touches(Left)` has the name `Touches` and the
/// value `Left`. The page looks its words up by the name.
struct Variant {
    name: String,
    value: String,
}

fn variant(variant: impl Debug) -> Variant {
    let text = format!("{variant:?}");
    let (name, value) = text.split_once('(').unwrap_or((&text, ""));
    Variant {
        name: name.to_owned(),
        value: value.trim_end_matches(')').to_owned(),
    }
}

plain!("Variant" for Variant, |variant| {
    "name": "string" = variant.name,
    "value": "string" = variant.value,
});

plain!("Mistake" for Mistake, |mistake| {
    "code": "string" = mistake.code(),
    "name": "string" = mistake.name(),
    "explanation": "string" = mistake.explanation(),
});

plain!("Paste" for Paste, |paste| {
    "answers": "number" = paste.answers.len(),
    "skipped": "string[]" = Vec::from_iter(paste.skipped.iter().map(|extra| variant(extra).name)),
    "cause": "string | undefined" = paste.problem.as_ref().map(|it| variant(it.cause).name),
    "line": "number" = paste.problem.as_ref().map_or(0, |problem| problem.line),
    "text": "string" = paste.problem.as_ref().map_or("", |problem| &problem.text),
});

// What a complete review makes of the wrong answers.
plain!("Account" for Review, |review| {
    "finding": "'Named' | 'Unknown' | 'TooFewBoards' | 'TooHard'" = variant(review.finding()).name,
    "mistake": "Mistake | undefined" = match review.finding() {
        Finding::Named(mistake) => Some(mistake),
        _ => None,
    },
    "clue": "Clue" = review.clue(),
    "likeChance": "boolean" = review.is_like_chance(),
    "failsAlone": "boolean" = review.fails_alone(),
});

// In English, and in parts to translate.
plain!("Clue" for Clue, |clue| {
    "english": "string[]" = clue.paragraphs(),
    "pattern": "Variant | undefined" = clue.pattern.map(variant),
    "shared": "Shared | undefined" = clue.shared,
    "place": "Variant | undefined" = clue.place.map(variant),
});

plain!("Shared" for Shared, |shared| {
    "fact": "Variant" = variant(shared.fact),
    "group": "Variant" = variant(shared.group),
    "rightWith": "number" = shared.right_with,
    "right": "number" = shared.right,
});

// `got` is text because it may not fit a number.
plain!("Difference" for Difference, |difference| {
    "index": "number" = difference.index,
    "expected": "number" = difference.expected(),
    "got": "string" = difference.got.to_string(),
    "route": "Direction[]" = difference.route,
});

plain!("Slide" for Slide, |slide| {
    "direction": "Direction" = slide.direction,
    "from": "Square" = slide.from,
    "to": "Square" = slide.to,
    "broken": "Square | undefined" = slide.broken,
    "wins": "boolean" = slide.wins,
});

plain!("Belief" for Belief, |belief| {
    "rows": "string[]" = Vec::from_iter(belief.rows.iter().map(|row| digits(row))),
    "route": "Slide[]" = belief.route,
    "missing": "Square[]" = belief.missing,
    "illegal": "number | undefined" = belief.illegal,
    "stuckAfter": "Slide[] | undefined" = belief.stuck_after,
});

fn digits(row: &[Cell]) -> String {
    String::from_iter(row.iter().map(|&cell| char::from(b'0' + cell as u8)))
}
