//! Crafting a test file and reviewing an output, a slice at a time. Only the check page loads this.

mod send;

use curling_check::{self as check, OutputError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{arguments, slice};
use send::{Direction, Square, send};

/// A known mistake, in English.
#[derive(Serialize, Tsify)]
pub struct Mistake {
    code: &'static str,
    name: &'static str,
    explanation: &'static str,
}

fn describe(mistakes: &[check::Mistake]) -> Vec<Ts<Mistake>> {
    let describe = |mistake: &check::Mistake| Mistake {
        code: mistake.code(),
        name: mistake.name(),
        explanation: mistake.explanation(),
    };
    mistakes
        .iter()
        .map(|mistake| send(&describe(mistake)))
        .collect()
}

#[wasm_bindgen(js_name = knownMistakes)]
pub fn known_mistakes() -> Vec<Ts<Mistake>> {
    describe(check::Mistake::ALL)
}

#[wasm_bindgen]
pub struct Crafter(check::Crafter);

#[wasm_bindgen]
impl Crafter {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(check::Crafter::new(seed.into()))
    }

    /// Works for one slice of time, and returns the judge text once it is complete.
    pub fn advance(&mut self) -> Option<String> {
        let mut boards = None;
        slice::run(&mut || {
            boards = self.0.advance();
            boards.is_some()
        });
        boards.map(|boards| curling_core::format(&boards, curling_core::Form::Judge))
    }
}

/// Why an output cannot be compared with the right answers.
#[derive(Serialize, Tsify)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum OutputProblem {
    StrayText { line: usize, text: String },
    SharedLine { line: usize, text: String },
    TooFew { answers: usize, boards: usize },
    TooMany { answers: usize, boards: usize },
}

impl From<OutputError> for OutputProblem {
    fn from(error: OutputError) -> Self {
        match error {
            OutputError::StrayText { line, text } => Self::StrayText { line, text },
            OutputError::SharedLine { line, text } => Self::SharedLine { line, text },
            OutputError::TooFew { answers, boards } => Self::TooFew { answers, boards },
            OutputError::TooMany { answers, boards } => Self::TooMany { answers, boards },
        }
    }
}

/// Gathers a program's answers and the boards that they are for.
#[wasm_bindgen]
#[derive(Default)]
pub struct Submission {
    boards: Vec<curling_core::Board>,
    answers: Vec<i64>,
}

#[wasm_bindgen]
impl Submission {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = readOutput)]
    pub fn read_output(&mut self, output: &str, boards: usize) -> Option<Ts<OutputProblem>> {
        let read = check::read_output(output, boards).map(|answers| self.answers = answers);
        read.err().map(|error| send(&error.into()))
    }

    #[wasm_bindgen(js_name = addBoard)]
    pub fn add_board(&mut self, board: &str) -> Result<(), JsValue> {
        self.boards.push(arguments::board(board)?);
        Ok(())
    }

    /// Leaves the submission empty.
    pub fn review(&mut self) -> Review {
        let Self { boards, answers } = std::mem::take(self);
        Review(check::Review::new(vec![check::Run { boards, answers }]))
    }
}

/// A board that the program got wrong. `got` is text because it may not fit a number.
#[derive(Serialize, Tsify)]
pub struct Difference {
    index: usize,
    expected: i32,
    got: String,
    route: Vec<Direction>,
}

/// A throw under wrong rules.
#[derive(Serialize, Tsify)]
pub struct Slide {
    direction: Direction,
    from: Square,
    to: Square,
    broken: Option<Square>,
    wins: bool,
}

/// The game as a wrong program sees it. The fields are those of `curling_check::Belief`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Belief {
    rows: Vec<String>,
    route: Vec<Slide>,
    illegal: Option<usize>,
    stuck_after: Option<Vec<Slide>>,
}

impl From<check::Belief> for Belief {
    fn from(belief: check::Belief) -> Self {
        let digit = |&cell: &curling_core::Cell| char::from(b'0' + cell as u8);
        let slide = |slide: &check::Slide| Slide {
            direction: slide.direction.into(),
            from: slide.from.into(),
            to: slide.to.into(),
            broken: slide.broken.map(Square::from),
            wins: slide.wins,
        };
        Self {
            rows: belief
                .rows
                .iter()
                .map(|row| row.iter().map(digit).collect())
                .collect(),
            route: belief.route.iter().map(slide).collect(),
            illegal: belief.illegal,
            stuck_after: belief
                .stuck_after
                .map(|made| made.iter().map(slide).collect()),
        }
    }
}

#[wasm_bindgen]
pub struct Review(check::Review);

#[wasm_bindgen]
impl Review {
    /// Works for one slice of time, and returns whether the review is complete.
    pub fn advance(&mut self) -> bool {
        let mut complete = false;
        slice::run(&mut || {
            complete = self.0.advance(slice::BUDGET);
            complete
        });
        complete
    }

    #[wasm_bindgen(js_name = isCompared)]
    pub fn is_compared(&self) -> bool {
        self.0.is_compared()
    }

    /// How many boards the program got wrong.
    pub fn wrong(&self) -> usize {
        self.0.differences().len()
    }

    /// The first few of them, the smallest first.
    pub fn differences(&self, most: usize) -> Vec<Ts<Difference>> {
        let convert = |difference: &check::Difference| Difference {
            index: difference.index,
            expected: difference.expected() as i32,
            got: difference.got.to_string(),
            route: difference
                .route
                .iter()
                .map(|&direction| direction.into())
                .collect(),
        };
        self.0
            .differences()
            .iter()
            .take(most)
            .map(|difference| send(&convert(difference)))
            .collect()
    }

    pub fn mistakes(&self) -> Vec<Ts<Mistake>> {
        describe(&self.0.mistakes())
    }

    #[wasm_bindgen(js_name = gaveUp)]
    pub fn gave_up(&self) -> bool {
        self.0.gave_up()
    }

    pub fn belief(&self, code: &str, index: usize) -> Option<Ts<Belief>> {
        let mistake = check::Mistake::ALL
            .iter()
            .find(|mistake| mistake.code() == code)?;
        self.0
            .belief(*mistake, index)
            .map(|belief| send(&belief.into()))
    }
}
