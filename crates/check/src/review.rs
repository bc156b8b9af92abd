//! Compares a program's answers with the right ones, then with those of every model.

use curling_core::{Board, Direction, Limit, Verdict, solve};

use crate::grid::area;
use crate::model::{Case, Model, Search};
use crate::variants::variants;
use crate::{Belief, LIMIT, Mistake};

/// The most tries for one model on one board, which also bounds memory.
const BOARD_EFFORT: u64 = 2_000_000;
/// The most tries for all the variants of one mistake on all boards.
const MISTAKE_EFFORT: u64 = 40_000_000;
/// What solving a board is charged, in tries.
const SOLVING_COST: u64 = 500;

/// One input file, and what the program printed for it.
#[derive(Clone, Debug)]
pub struct Run {
    /// The boards, in order.
    pub boards: Vec<Board>,
    /// An answer for each board.
    pub answers: Vec<i64>,
}

/// A board that the program got wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    /// Its place in the file, from 0.
    pub index: usize,
    /// The program's answer.
    pub got: i64,
    /// A shortest route. Empty if there is none within the limit.
    pub route: Vec<Direction>,
}

impl Difference {
    /// The right answer.
    pub fn expected(&self) -> i64 {
        if self.route.is_empty() {
            -1
        } else {
            self.route.len() as i64
        }
    }

    fn at(run: &Run, index: usize) -> Option<Self> {
        let route = match solve(&run.boards[index], Limit::Throws(LIMIT.into())) {
            Verdict::Solved { route } => route,
            _ => Vec::new(),
        };
        let difference = Self {
            index,
            got: *run.answers.get(index)?,
            route,
        };
        (difference.got != difference.expected()).then_some(difference)
    }
}

/// The boards that the program got wrong, the smallest first.
///
/// ```
/// use curling_check::{Run, differences};
///
/// let run = Run { boards: vec!["2013".parse()?, "23".parse()?], answers: vec![2, 2] };
/// assert_eq!(differences(&run)[0].index, 1);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub fn differences(run: &Run) -> Vec<Difference> {
    let mut found: Vec<_> = (0..run.boards.len())
        .filter_map(|index| Difference::at(run, index))
        .collect();
    smallest_first(run, &mut found);
    found
}

fn smallest_first(run: &Run, differences: &mut [Difference]) {
    differences.sort_by_key(|difference| area(&run.boards[difference.index]));
}

/// The differences in a program's first run, and the mistakes that reproduce every answer of all
/// its runs. A program with no differences has no mistakes. See the crate's example.
pub struct Review {
    runs: Vec<Run>,
    solved: usize,
    differences: Vec<Difference>,
    /// Every answer. The wrong ones come first, since they rule a model out soonest.
    evidence: Vec<Evidence>,
    /// The mistakes still to try, the next one last.
    waiting: Vec<Mistake>,
    trial: Option<Trial>,
    findings: Vec<(Mistake, Model)>,
    gave_up: bool,
}

#[derive(Clone, Copy)]
struct Evidence {
    run: usize,
    index: usize,
    old_best: Option<u16>,
}

/// One mistake, being tried variant by variant and answer by answer.
struct Trial {
    mistake: Mistake,
    variants: Vec<Model>,
    variant: usize,
    matched: usize,
    search: Option<Search>,
    spent: u64,
}

impl Review {
    /// Begins a review, to be carried out by [`Review::advance`].
    pub fn new(runs: Vec<Run>) -> Self {
        Self {
            runs,
            solved: 0,
            differences: Vec::new(),
            evidence: Vec::new(),
            waiting: Vec::new(),
            trial: None,
            findings: Vec::new(),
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
            let spent = if !self.is_compared() {
                self.compare_next();
                SOLVING_COST
            } else if let Some(trial) = self
                .trial
                .take()
                .or_else(|| self.waiting.pop().map(Trial::new))
            {
                self.continue_trial(trial, budget)
            } else {
                return true;
            };
            budget = budget.saturating_sub(spent);
        }
        false
    }

    /// Whether the differences are all known, which they are well before the mistakes.
    pub fn is_compared(&self) -> bool {
        self.runs
            .first()
            .is_none_or(|run| self.solved == run.boards.len())
    }

    /// The boards of the first run that the program got wrong, the smallest first.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }

    /// The mistakes that reproduce all the answers, right and wrong.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.findings.iter().map(|&(mistake, _)| mistake).collect()
    }

    /// Whether some mistake could be neither confirmed nor ruled out, the boards being too hard.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// What a program with one of the [`Review::mistakes`] believes about the board at `index`,
    /// which must be one of the [`Review::differences`].
    pub fn belief(&self, mistake: Mistake, index: usize) -> Option<Belief> {
        let &(_, model) = self.findings.iter().find(|finding| finding.0 == mistake)?;
        let rank = self
            .differences
            .iter()
            .position(|difference| difference.index == index)?;
        Belief::new(
            model,
            &self.case(self.evidence[rank]),
            &self.differences[rank].route,
            2 * BOARD_EFFORT,
        )
    }

    fn compare_next(&mut self) {
        let run = &self.runs[0];
        self.differences.extend(Difference::at(run, self.solved));
        self.solved += 1;
        if self.solved == run.boards.len() && !self.differences.is_empty() {
            smallest_first(run, &mut self.differences);
            self.gather_evidence();
            self.waiting = Mistake::ALL.iter().rev().copied().collect();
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
            Some(answer) if answer == self.runs[evidence.run].answers[evidence.index] => {
                trial.matched += 1
            }
            _ => {
                self.gave_up |= answer.is_none();
                (trial.variant, trial.matched) = (trial.variant + 1, 0);
            }
        }
        if trial.matched == self.evidence.len() {
            self.findings.push((trial.mistake, model));
        } else if trial.spent > MISTAKE_EFFORT {
            self.gave_up = true;
        } else if trial.variant < trial.variants.len() {
            self.trial = Some(trial);
        }
        spent.max(1)
    }
}

impl Trial {
    fn new(mistake: Mistake) -> Self {
        Self {
            mistake,
            variants: variants(mistake),
            variant: 0,
            matched: 0,
            search: None,
            spent: 0,
        }
    }
}
