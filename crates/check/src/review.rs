//! Compares a program's answers with the right ones, then with those of every model.

use crate::clue::Survey;
use crate::model::{Case, Model, Search};
use crate::paste::beats_chance;
use crate::run::smallest_first;
use crate::variants::{neighbours, variants};
use crate::{Belief, Clue, Difference, Mistake, Run};

/// A mistake is named only on this many different wrong boards, and this many different boards
/// in all. On fewer, unrelated bugs give the same answers as some model.
pub(crate) const LEAST_WRONG: usize = 3;
const LEAST_BOARDS: usize = 20;
/// Fewer answers say nothing about chance.
const LEAST_FOR_CHANCE: usize = 10;

/// The most tries for one model on one board, which also bounds memory.
const BOARD_EFFORT: u64 = 2_000_000;
/// The most tries for all the variants of one mistake on all boards.
const MISTAKE_EFFORT: u64 = 40_000_000;
/// What solving a board is charged, in tries.
const SOLVING_COST: u64 = 500;

/// What the answers say about the known mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The wrong boards of a program's first run, what they share, and the mistake that gives every
/// answer of all its runs. See the crate's example.
pub struct Review {
    runs: Vec<Run>,
    /// The right answers to the first run, as far as they are known.
    right: Vec<i64>,
    differences: Vec<Difference>,
    survey: Survey,
    /// Every answer. The wrong ones come first, since they rule a model out soonest.
    evidence: Vec<Evidence>,
    /// The mistakes still to try.
    waiting: Vec<Suspect>,
    trial: Option<Trial>,
    fitting: Vec<(Suspect, Model)>,
    gave_up: bool,
}

/// A known mistake, or `None` for their nameless neighbours.
type Suspect = Option<Mistake>;

#[derive(Clone, Copy)]
struct Evidence {
    run: usize,
    index: usize,
    old_best: Option<u16>,
}

/// One mistake, being tried variant by variant and answer by answer.
struct Trial {
    mistake: Suspect,
    variants: Vec<Model>,
    variant: usize,
    matched: usize,
    /// Whether some of those boards were too hard for this variant, and so only passed over.
    has_gaps: bool,
    search: Option<Search>,
    spent: u64,
}

impl Review {
    /// Begins a review, to be carried out by [`Review::advance`].
    pub fn new(runs: Vec<Run>) -> Self {
        Self {
            runs,
            right: Vec::new(),
            differences: Vec::new(),
            survey: Survey::new(),
            evidence: Vec::new(),
            waiting: Vec::new(),
            trial: None,
            fitting: Vec::new(),
            gave_up: false,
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
            let surveyed = self.survey.facts.len();
            let spent = if !self.is_compared() {
                self.compare_next();
                SOLVING_COST
            } else if !self.differences.is_empty() && surveyed < self.right.len() {
                let board = &self.runs[0].boards[surveyed];
                SOLVING_COST + self.survey.add(board, self.right[surveyed])
            } else if let Some(trial) = self.trial.take() {
                self.continue_trial(trial, budget)
            } else if let Some(mistake) = self.waiting.pop() {
                self.trial = Some(Trial::new(mistake));
                1
            } else {
                return true;
            };
            budget = budget.saturating_sub(spent);
        }
        false
    }

    /// Whether the differences are all known, which they are well before the rest.
    pub fn is_compared(&self) -> bool {
        (self.runs.first()).is_none_or(|run| self.right.len() == run.boards.len())
    }

    /// The boards of the first run that the program got wrong, the smallest first.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    /// What the known mistakes make of the answers, once the review is complete.
    pub fn finding(&self) -> Finding {
        match self.fitting[..] {
            _ if self.gave_up => Finding::TooHard,
            [] | [(None, _)] => Finding::Unknown,
            [(Some(mistake), _)] if self.has_enough_boards() => Finding::Named(mistake),
            _ => Finding::TooFewBoards,
        }
    }

    /// What the wrong boards of the first run share, once the review is complete.
    pub fn clue(&self) -> Clue {
        match self.survey.facts.len() == self.right.len() {
            true => Clue::new(&self.survey, &self.differences),
            false => Clue::default(),
        }
    }

    /// Whether the first run's answers are varied, too large and too small, and right no more often
    /// than by chance, as those for another file would be.
    pub fn is_like_chance(&self) -> bool {
        let answers = &self.runs[0].answers;
        let values = (-1..=10).filter(|value| answers.contains(value)).count();
        // Where nearly all boards have one answer, even a right program does not beat chance.
        let is_mostly_wrong = self.differences.len() * 2 > answers.len();
        // The test files of all seeds open with the same boards.
        let opening = answers.len().min(self.right.len()) / 10;
        answers.len() >= LEAST_FOR_CHANCE
            && values >= 3
            && is_mostly_wrong
            && self.clue().pattern.is_none()
            && !beats_chance(&answers[opening..], &self.right[opening..])
    }

    /// What a program with the named mistake believes about a board that it got wrong.
    pub fn belief(&self, run: usize, index: usize) -> Option<Belief> {
        let (Finding::Named(_), [(_, model)]) = (self.finding(), &self.fitting[..]) else {
            return None;
        };
        let mut evidence = self.evidence.iter();
        let &evidence = evidence.find(|one| (one.run, one.index) == (run, index))?;
        let right = Difference::at(&self.runs[run], index)?.route;
        Belief::new(*model, &self.case(evidence), &right, 2 * BOARD_EFFORT)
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

    fn compare_next(&mut self) {
        let (run, index) = (&self.runs[0], self.right.len());
        let difference = Difference::at(run, index);
        let answer = run.answers.get(index).copied().unwrap_or(-1);
        (self.right).push(difference.as_ref().map_or(answer, Difference::expected));
        self.differences.extend(difference);
        if self.is_compared() && !self.differences.is_empty() {
            smallest_first(run, &mut self.differences);
            self.gather_evidence();
            self.waiting = Mistake::ALL
                .iter()
                .copied()
                .map(Some)
                .chain([None])
                .collect();
        }
    }

    fn gather_evidence(&mut self) {
        let mut all = Vec::new();
        for (run, Run { boards, answers }) in self.runs.iter().enumerate() {
            let mut old_best: Option<u16> = None;
            for (index, &answer) in answers.iter().enumerate().take(boards.len()) {
                all.push(Some(Evidence {
                    run,
                    index,
                    old_best,
                }));
                old_best = old_best.into_iter().chain(u16::try_from(answer).ok()).min();
            }
        }
        self.evidence = self
            .differences
            .iter()
            .filter_map(|wrong| all[wrong.index].take())
            .collect();
        self.evidence.extend(all.into_iter().flatten());
    }

    fn case(
        &self,
        Evidence {
            run,
            index,
            old_best,
        }: Evidence,
    ) -> Case<'_> {
        let boards = &self.runs[run].boards;
        Case {
            board: &boards[index],
            earlier: &boards[..index],
            old_best,
        }
    }

    /// Works on one answer of one variant, and keeps the trial unless that ends it. Returns the work done.
    fn continue_trial(&mut self, mut trial: Trial, budget: u64) -> u64 {
        let (model, evidence) = (trial.variants[trial.variant], self.evidence[trial.matched]);
        let before = trial.search.as_ref().map_or(0, |search| search.spent);
        let mut search = trial
            .search
            .take()
            .unwrap_or_else(|| Search::new(model, &self.case(evidence)));
        let answer = search.advance(budget.min(BOARD_EFFORT.saturating_sub(search.spent)));
        let spent = search.spent - before;
        trial.spent += spent;
        match answer {
            None if search.spent < BOARD_EFFORT => trial.search = Some(search),
            // Another board may still rule the model out.
            None => (trial.matched, trial.has_gaps) = (trial.matched + 1, true),
            Some(answer) if answer == self.runs[evidence.run].answers[evidence.index] => {
                trial.matched += 1
            }
            Some(_) => {
                (trial.variant, trial.matched, trial.has_gaps) = (trial.variant + 1, 0, false)
            }
        }
        let is_through = trial.matched == self.evidence.len();
        if is_through && trial.has_gaps || trial.spent > MISTAKE_EFFORT {
            // No other mistake can be told from this one now.
            self.gave_up = true;
            self.waiting.clear();
        } else if is_through {
            self.fitting.push((trial.mistake, model));
        } else if trial.variant < trial.variants.len() {
            self.trial = Some(trial);
        }
        spent.max(1)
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

impl Trial {
    fn new(mistake: Suspect) -> Self {
        Self {
            mistake,
            variants: mistake.map_or_else(neighbours, variants),
            variant: 0,
            matched: 0,
            has_gaps: false,
            search: None,
            spent: 0,
        }
    }
}
