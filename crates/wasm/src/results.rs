//! The package's own types, as JavaScript gets them.

use curling_core::{Board, Direction, Square, Throw, Verdict};
use wasm_bindgen::prelude::*;

use crate::plain::{Json, Plain, object, plain};

plain!("Square" for Square, |square| {
    "x": "number" = u32::from(square.x),
    "y": "number" = u32::from(square.y),
});

plain!("Board" for Board, |board| {
    "width": "number" = board.width() as u32,
    "height": "number" = board.height() as u32,
    "rows": "readonly string[]" = Rows(board),
});

struct Rows<'a>(&'a Board);

impl Plain for Rows<'_> {
    fn write(&self, json: &mut Json) {
        for y in 0..self.0.height() as u8 {
            json.push(if y == 0 { b'[' } else { b',' });
            json.push(b'"');
            for cell in (0..).map_while(|x| self.0.cell(Square { x, y })) {
                json.push(b'0' + cell as u8);
            }
            json.push(b'"');
        }
        json.push(b']');
    }
}

impl Plain for Direction {
    fn write(&self, json: &mut Json) {
        self.name().write(json);
    }
}

#[wasm_bindgen(typescript_custom_section)]
const THROW: &str = r#"
/** What happened to a thrown stone. After a fall, `to` is its last square on the board. */
export type Throw =
  | { outcome: "stopped"; from: Square; to: Square; broken: Square; board: Board }
  | { outcome: "goal"; from: Square; to: Square }
  | { outcome: "fell"; from: Square; to: Square }
  | { outcome: "blocked"; from: Square };"#;

impl Plain for Throw {
    fn write(&self, json: &mut Json) {
        let (outcome, from, to) = match self {
            Self::Stopped { from, to, .. } => ("stopped", from, Some(to)),
            Self::Goal { from, to } => ("goal", from, Some(to)),
            Self::Fell { from, to } => ("fell", from, Some(to)),
            Self::Blocked { from } => ("blocked", from, None),
        };
        let (broken, board) = match self {
            Self::Stopped { broken, board, .. } => (Some(broken), Some(board)),
            _ => (None, None),
        };
        object! { "outcome": outcome, "from": from, "to": to, "broken": broken, "board": board }
            .write(json);
    }
}

#[wasm_bindgen(typescript_custom_section)]
const VERDICT: &str = r#"
/**
 * What a search proved. `solved` is the shortest route, and `impossible` holds for any limit.
 * The route of an `unfinished` search wins, but is not proven shortest.
 */
export type Verdict =
  | { status: "solved"; throws: number; route: Direction[] }
  | { status: "none-within-limit" }
  | { status: "impossible" }
  | { status: "unfinished"; atLeast: number; route?: Direction[] };"#;

/// A verdict, and the best route that its search has found.
pub struct Known<'a>(pub &'a Verdict, pub Option<&'a [Direction]>);

impl Plain for Known<'_> {
    fn write(&self, json: &mut Json) {
        let (status, throws, at_least) = match self.0 {
            Verdict::Solved { route } => ("solved", Some(route.len() as u32), None),
            Verdict::NoneWithinLimit => ("none-within-limit", None, None),
            Verdict::Impossible => ("impossible", None, None),
            Verdict::Unfinished { at_least } => ("unfinished", None, Some(*at_least)),
        };
        object! { "status": status, "throws": throws, "atLeast": at_least, "route": self.1 }
            .write(json);
    }
}
