//! Tries every model against a program's answers, a little at a time.

use crate::model::{Case, Model, Search};
use crate::variants::{neighbours, variants};
use crate::{Difference, Mistake, Run};

/// The most tries for one model on one board, which also bounds memory.
pub(crate) const BOARD_EFFORT: u64 = 2_000_000;
/// The most tries for all the variants of one mistake on all boards.
const MISTAKE_EFFORT: u64 = 40_000_000;

/// A known mistake, or `None` for their nameless neighbours.
type Suspect = Option<Mistake>;

#[derive(Default)]
pub(crate) struct Lineup {
    /// Every answer. The wrong ones come first, since they rule a model out soonest.
    evidence: Vec<Evidence>,
    /// The mistakes still to try.
    waiting: Vec<Suspect>,
    trial: Option<Trial>,
    /// Each mistake that gives every answer, with the first of its models that does.
    pub fitting: Vec<(Suspect, Model)>,
    /// Whether the boards were too hard for some mistake to be tried on them.
    pub gave_up: bool,
}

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

impl Lineup {
    /// `wrong` are the differences of the first run.
    pub fn new(runs: &[Run], wrong: &[Difference]) -> Self {
        let mut all = Vec::new();
        for (run, Run { boards, answers }) in runs.iter().enumerate() {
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
        let mut evidence = Vec::from_iter(wrong.iter().filter_map(|one| all[one.index].take()));
        evidence.extend(all.into_iter().flatten());
        let known = Mistake::ALL.iter().copied().map(Some);
        Self {
            evidence,
            waiting: known.chain([None]).collect(),
            ..Self::default()
        }
    }

    /// Makes up to `budget` tries. Returns how many, or `None` if nothing is left to do.
    pub fn advance(&mut self, runs: &[Run], budget: u64) -> Option<u64> {
        let trial = (self.trial.take()).or_else(|| self.waiting.pop().map(Trial::new))?;
        Some(self.continue_trial(runs, trial, budget))
    }

    /// One board of one run, as a model meets it.
    pub fn case<'a>(&self, runs: &'a [Run], run: usize, index: usize) -> Option<Case<'a>> {
        let is_wanted = |one: &&Evidence| (one.run, one.index) == (run, index);
        self.evidence
            .iter()
            .find(is_wanted)
            .map(|one| one.case(runs))
    }

    /// Works on one answer of one variant, and keeps the trial unless that ends it.
    fn continue_trial(&mut self, runs: &[Run], mut trial: Trial, budget: u64) -> u64 {
        let (model, evidence) = (trial.variants[trial.variant], self.evidence[trial.matched]);
        let before = trial.search.as_ref().map_or(0, |search| search.spent);
        let mut search =
            (trial.search.take()).unwrap_or_else(|| Search::new(model, &evidence.case(runs)));
        let answer = search.advance(budget.min(BOARD_EFFORT.saturating_sub(search.spent)));
        let spent = search.spent - before;
        trial.spent += spent;
        match answer {
            None if search.spent < BOARD_EFFORT => trial.search = Some(search),
            // Another board may still rule the model out.
            None => (trial.matched, trial.has_gaps) = (trial.matched + 1, true),
            Some(answer) if answer == runs[evidence.run].answers[evidence.index] => {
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

impl Evidence {
    fn case(self, runs: &[Run]) -> Case<'_> {
        let boards = &runs[self.run].boards;
        Case {
            board: &boards[self.index],
            earlier: &boards[..self.index],
            old_best: self.old_best,
        }
    }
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
