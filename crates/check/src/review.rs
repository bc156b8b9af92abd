//! Compares a program's answers with the right ones, and says what is known about the wrong ones.

use serde::Serialize;

use crate::clue::{Observation, Survey};
use crate::lineup::{BOARD_EFFORT, Lineup};
use crate::model::Model;
use crate::run::best_example_first;
use crate::variants::variants;
use crate::{Belief, Clue, Difference, Mistake, Run, Symptom, differences, right_answer};

/// A mistake is named, or a clue given, only on this many different wrong boards, and this many
/// different boards in all. On fewer, unrelated bugs give the same answers as some model.
pub(crate) const LEAST_WRONG: usize = 3;
const LEAST_BOARDS: usize = 20;

/// What solving a board is charged, in tries, and what finding its facts is.
const SOLVING_COST: u64 = 500;
const SURVEY_COST: u64 = 5_000;

/// What the answers say about the known mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Finding {
    /// This one gives every answer, right and wrong, and no other does.
    Named(Mistake),
    /// None gives every answer.
    Unknown,
    /// The answers are too few to tell one mistake from another.
    TooFewBoards,
    /// The boards are too hard for every mistake to be tried on them.
    TooHard,
}

/// The wrong boards of a program's first run, and what is known of them. All that it says holds
/// for the later runs too, such as that on a shrunken input. See the crate's example.
pub struct Review {
    runs: Vec<Run>,
    stage: Stage,
    differences: Vec<Difference>,
    /// Empty if some board had too many routes to follow.
    observations: Vec<Observation>,
    lineup: Lineup,
}

/// The first two go through the boards, and hold the place of the next.
enum Stage {
    Comparing(usize),
    Surveying {
        run: usize,
        index: usize,
        survey: Survey,
    },
    Naming,
}

impl Review {
    /// Begins a review of at least one run, to be carried out by [`Review::advance`].
    pub fn new(runs: Vec<Run>) -> Self {
        Self {
            runs,
            stage: Stage::Comparing(0),
            differences: Vec::new(),
            observations: Vec::new(),
            lineup: Lineup::default(),
        }
    }

    /// Carries out a whole review.
    pub fn of(runs: Vec<Run>) -> Self {
        let mut review = Self::new(runs);
        while !review.advance(BOARD_EFFORT) {}
        review
    }

    /// Does about `budget` throws' worth of work. Returns whether the review is complete.
    pub fn advance(&mut self, mut budget: u64) -> bool {
        while budget > 0 {
            let spent;
            (self.stage, spent) = match std::mem::replace(&mut self.stage, Stage::Naming) {
                Stage::Comparing(index) => (self.compare(index), SOLVING_COST),
                Stage::Surveying { run, index, survey } => {
                    (self.observe(run, index, survey), SURVEY_COST)
                }
                Stage::Naming => match self.lineup.advance(&self.runs, budget) {
                    Some(spent) => (Stage::Naming, spent),
                    None => return true,
                },
            };
            budget = budget.saturating_sub(spent);
        }
        false
    }

    /// Whether the differences are all known, which they are well before the rest.
    pub fn is_compared(&self) -> bool {
        !matches!(self.stage, Stage::Comparing(_))
    }

    /// The boards of the first run that the program got wrong, the best example first.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    /// What is plain from the answers, once they are compared.
    pub fn symptom(&self) -> Option<Symptom> {
        let answers = Vec::from_iter(self.runs.iter().flat_map(|run| run.answers.clone()));
        let mut wrong = self.differences.clone();
        wrong.extend(self.runs[1..].iter().flat_map(differences));
        Symptom::of(&answers, &wrong)
    }

    /// What the known mistakes make of the answers, once the review is complete.
    pub fn finding(&self) -> Finding {
        match self.lineup.fitting[..] {
            _ if self.lineup.gave_up => Finding::TooHard,
            [] | [(None, _)] => Finding::Unknown,
            [(Some(mistake), _)] if self.has_enough_boards() => Finding::Named(mistake),
            _ => Finding::TooFewBoards,
        }
    }

    /// What sets the wrong boards apart, once the review is complete.
    pub fn clue(&self) -> Option<Clue> {
        Clue::find(&self.observations).filter(|_| self.has_enough_boards())
    }

    /// What a program with the named mistake believes about a board that it got wrong.
    pub fn belief(&self, run: usize, index: usize) -> Option<Belief> {
        let (Finding::Named(_), [(_, model)]) = (self.finding(), &self.lineup.fitting[..]) else {
            return None;
        };
        let case = self.lineup.case(&self.runs, run, index)?;
        let right = Difference::at(&self.runs[run], index)?.route;
        Belief::new(*model, &case, &right, 2 * BOARD_EFFORT)
    }

    /// Whether the program is known to give a wrong board the same answer with no boards before it.
    pub fn fails_alone(&self) -> bool {
        let forgets = |mistake| !variants(mistake).iter().any(Model::remembers);
        matches!(self.finding(), Finding::Named(mistake) if forgets(mistake))
    }

    fn has_enough_boards(&self) -> bool {
        let boards = &self.runs[0].boards;
        let wrong = self.differences.iter().map(|one| &boards[one.index]);
        // Any number of bugs make a program print one number for every route.
        let throws = self.runs[0].answers.iter().filter(|&&answer| answer != -1);
        has_different(wrong, LEAST_WRONG)
            && has_different(boards.iter(), LEAST_BOARDS)
            && has_different(throws, 2)
    }

    fn compare(&mut self, index: usize) -> Stage {
        let run = &self.runs[0];
        if index < run.boards.len() {
            self.differences.extend(Difference::at(run, index));
            return Stage::Comparing(index + 1);
        }
        if self.differences.is_empty() {
            return Stage::Naming;
        }
        best_example_first(run, &mut self.differences);
        self.lineup = Lineup::new(&self.runs, &self.differences);
        Stage::surveying(0)
    }

    fn observe(&mut self, run: usize, index: usize, mut survey: Survey) -> Stage {
        let Some(given) = self.runs.get(run) else {
            return Stage::Naming;
        };
        let Some(board) = given.boards.get(index) else {
            return Stage::surveying(run + 1);
        };
        let Some(facts) = survey.facts(board, right_answer(board)) else {
            self.observations.clear();
            return Stage::Naming;
        };
        let miss = Difference::at(given, index).map(|wrong| wrong.miss());
        // A clue counts the right boards of the first run alone.
        if run == 0 || miss.is_some() {
            self.observations.push(Observation { facts, miss });
        }
        Stage::Surveying {
            run,
            index: index + 1,
            survey,
        }
    }
}

impl Stage {
    fn surveying(run: usize) -> Self {
        Self::Surveying {
            run,
            index: 0,
            survey: Survey::new(),
        }
    }
}

fn has_different(mut items: impl Iterator<Item: PartialEq>, least: usize) -> bool {
    let mut different = Vec::new();
    items.any(|item| {
        if !different.contains(&item) {
            different.push(item);
        }
        different.len() == least
    })
}
