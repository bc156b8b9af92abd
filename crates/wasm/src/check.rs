//! The check's files, and the review of an output. Only the check page loads this.
//!
//! English comes ready made, since the command needs it too. The page translates from the data.

use curling_check::{self as check, Belief, Clue, Finding, Mistake, Paste, Symptom, Truth};
use curling_core::{Board, Direction, Form};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::errors::Result;
use crate::{board, slice};

/// The most wrong boards to show.
const MOST_EXAMPLES: usize = 100;

/// As judge text.
#[wasm_bindgen(js_name = testFile)]
pub fn test_file(seed: u32) -> String {
    curling_core::format(&check::test_file(seed.into()), Form::Judge)
}

/// A board of the speed file, on one line. There is none past its end.
#[wasm_bindgen(js_name = speedBoard)]
pub fn speed_board(seed: u32, index: usize) -> Option<String> {
    (index < check::SPEED_BOARDS).then(|| check::speed_board(seed.into(), index).to_string())
}

#[derive(Serialize, Tsify)]
pub struct KnownMistake {
    code: Mistake,
    name: &'static str,
    explanation: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct KnownMistakes(Vec<KnownMistake>);

#[wasm_bindgen(js_name = knownMistakes)]
pub fn known_mistakes() -> Result<Ts<KnownMistakes>> {
    let all = Mistake::ALL.iter().copied().map(KnownMistake::from);
    Ok(KnownMistakes(all.collect()).into_ts()?)
}

impl From<Mistake> for KnownMistake {
    fn from(code: Mistake) -> Self {
        Self {
            code,
            name: code.name(),
            explanation: code.explanation(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Worded<T> {
    data: T,
    english: Vec<String>,
}

/// What is known of an output so far.
#[derive(Serialize, Tsify)]
pub struct Outcome {
    paste: Paste,
    answers: usize,
    wrong: usize,
    symptom: Option<Worded<Symptom>>,
    /// Some of the wrong boards, the best example first.
    examples: Vec<Example>,
    /// Absent while the known mistakes are being tried.
    diagnosis: Option<Diagnosis>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    finding: Finding,
    mistake: Option<KnownMistake>,
    clue: Option<Worded<Clue>>,
    fails_alone: bool,
}

#[derive(Serialize, Tsify)]
pub struct Example {
    index: usize,
    expected: i64,
    /// Text, since it may not fit a number.
    got: String,
    /// A shortest route, if there is one within the limit.
    route: Vec<Direction>,
    truth: Worded<Truth>,
    belief: Option<Belief>,
}

#[wasm_bindgen]
pub struct Review {
    boards: Vec<Board>,
    paste: Paste,
    work: check::Review,
    /// One for each example, found once the review is complete.
    beliefs: Vec<Option<Belief>>,
    is_done: bool,
}

#[wasm_bindgen]
impl Review {
    /// `boards` has a board on each line.
    #[wasm_bindgen(constructor)]
    pub fn new(boards: &str, output: &str) -> Result<Self> {
        let boards = (boards.lines().map(board::from_text)).collect::<Result<Vec<_>>>()?;
        let paste = check::read_paste(output, &boards);
        let run = check::Run {
            boards: boards.clone(),
            answers: paste.answers.clone(),
        };
        Ok(Self {
            is_done: paste.problem.is_some(),
            work: check::Review::new(vec![run]),
            beliefs: Vec::new(),
            boards,
            paste,
        })
    }

    /// Works for one slice of time, and returns whether the review is complete.
    pub fn advance(&mut self) -> bool {
        self.is_done = self.is_done
            || slice::run(|| self.work.advance(slice::BUDGET) && self.find_next_belief());
        self.is_done
    }

    /// Whether the wrong boards are known, which they are well before the mistake.
    #[wasm_bindgen(js_name = isCompared)]
    pub fn is_compared(&self) -> bool {
        self.work.is_compared()
    }

    pub fn outcome(&self) -> Result<Ts<Outcome>> {
        let wrong = self.work.differences();
        let examples = wrong.iter().take(MOST_EXAMPLES).enumerate();
        let outcome = Outcome {
            paste: self.paste.clone(),
            answers: self.paste.answers.len(),
            wrong: wrong.len(),
            symptom: self.work.symptom().map(|data| Worded {
                english: vec![data.to_string()],
                data,
            }),
            examples: examples
                .map(|(rank, one)| self.example(rank, one))
                .collect(),
            diagnosis: self.is_done.then(|| self.diagnosis()),
        };
        Ok(outcome.into_ts()?)
    }
}

impl Review {
    /// Returns whether none was left to find.
    fn find_next_belief(&mut self) -> bool {
        let mut examples = self.work.differences().iter().take(MOST_EXAMPLES);
        let Some(next) = examples.nth(self.beliefs.len()) else {
            return true;
        };
        self.beliefs.push(self.work.belief(0, next.index));
        false
    }

    fn example(&self, rank: usize, wrong: &check::Difference) -> Example {
        let data = Truth::new(&self.boards[wrong.index], wrong);
        Example {
            index: wrong.index,
            expected: wrong.expected(),
            got: wrong.got.to_string(),
            route: wrong.route.clone(),
            truth: Worded {
                english: data.paragraphs(),
                data,
            },
            belief: self.beliefs.get(rank).cloned().flatten(),
        }
    }

    fn diagnosis(&self) -> Diagnosis {
        let finding = self.work.finding();
        Diagnosis {
            finding,
            mistake: match finding {
                Finding::Named(mistake) => Some(mistake.into()),
                _ => None,
            },
            clue: self.work.clue().map(|data| Worded {
                english: data.paragraphs(),
                data,
            }),
            fails_alone: self.work.fails_alone(),
        }
    }
}
