//! Making a file and reviewing an output, a slice at a time. Only the check page loads this.

mod plain;
mod results;

use curling_check as check;
use curling_core::{Board, Form};
use wasm_bindgen::prelude::*;

use self::plain::send;
use crate::{board, slice};

#[wasm_bindgen(js_name = knownMistakes, unchecked_return_type = "Mistake[]")]
pub fn known_mistakes() -> JsValue {
    send(&check::Mistake::ALL)
}

#[wasm_bindgen]
pub struct Crafter {
    #[wasm_bindgen(readonly)]
    pub seed: Option<u32>,
    step: Box<dyn FnMut() -> Option<Vec<Board>>>,
}

#[wasm_bindgen]
impl Crafter {
    /// Begins the test file for a seed or, with none, the speed file.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: Option<u32>) -> Self {
        if let Some(number) = seed {
            let mut crafter = check::Crafter::new(number.into());
            let step = Box::new(move || crafter.advance());
            return Self { seed, step };
        }
        let (mut rest, mut boards) = (check::speed_file(), Vec::new());
        let step = Box::new(move || {
            boards.extend(rest.next());
            (boards.len() == check::SPEED_BOARDS).then(|| boards.clone())
        });
        Self { seed, step }
    }

    /// Works for one slice of time, and returns the judge text once it is complete.
    pub fn advance(&mut self) -> Option<String> {
        let mut boards = None;
        slice::run(|| {
            boards = (self.step)();
            boards.is_some()
        });
        boards.map(|boards| curling_core::format(&boards, Form::Judge))
    }
}

/// Gathers a file's boards, and then a program's answers to them.
#[wasm_bindgen]
#[derive(Default)]
pub struct Submission {
    boards: Vec<Board>,
    right: Vec<i64>,
    answers: Vec<i64>,
}

#[wasm_bindgen]
impl Submission {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addBoard)]
    pub fn add_board(&mut self, board: &str) -> Result<(), JsValue> {
        let board = board::from_text(board)?;
        self.right.push(check::right_answer(&board));
        self.boards.push(board);
        Ok(())
    }

    #[wasm_bindgen(js_name = readPaste, unchecked_return_type = "Paste")]
    pub fn read_paste(&mut self, text: &str) -> JsValue {
        let paste = check::read_paste(text, &self.right);
        self.answers.clone_from(&paste.answers);
        send(&paste)
    }

    /// Another of our files that the answers may be for.
    #[wasm_bindgen(js_name = otherFile)]
    pub fn other_file(&self) -> Option<Crafter> {
        if self.answers.len() == check::SPEED_BOARDS {
            return (self.right.len() != check::SPEED_BOARDS).then(|| Crafter::new(None));
        }
        let seed = check::signed_seed(&self.answers);
        (seed.is_some() && seed != check::signed_seed(&self.right)).then(|| Crafter::new(seed))
    }

    /// Whether the answers are the right ones for this judge text.
    #[wasm_bindgen(js_name = isRightFor)]
    pub fn is_right_for(&self, file: &str) -> bool {
        let boards = curling_core::parse(file.as_bytes()).unwrap_or_default();
        Vec::from_iter(boards.iter().map(check::right_answer)) == self.answers
    }

    /// Leaves the submission empty.
    pub fn review(&mut self) -> Review {
        let Self {
            boards, answers, ..
        } = std::mem::take(self);
        Review(check::Review::new(vec![check::Run { boards, answers }]))
    }
}

#[wasm_bindgen]
pub struct Review(check::Review);

#[wasm_bindgen]
impl Review {
    /// Works for one slice of time, and returns whether the review is complete.
    pub fn advance(&mut self) -> bool {
        slice::run(|| self.0.advance(slice::BUDGET))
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
    #[wasm_bindgen(unchecked_return_type = "Difference[]")]
    pub fn differences(&self, most: usize) -> JsValue {
        send(&&self.0.differences()[..most.min(self.wrong())])
    }

    #[wasm_bindgen(unchecked_return_type = "Account")]
    pub fn account(&self) -> JsValue {
        send(&self.0)
    }

    #[wasm_bindgen(unchecked_return_type = "Belief | undefined")]
    pub fn belief(&self, index: usize) -> JsValue {
        (self.0.belief(0, index)).map_or(JsValue::UNDEFINED, |belief| send(&belief))
    }
}
