//! Tries one mutant, and marks what the check says of it against the line that was changed.

use curling_check::{
    Fact, Finding, Level, Mistake, RandomFiles, Review, Run, right_answer, speed_file, test_file,
};
use curling_core::{Board, Direction};

use crate::program::{Input, Outcome, Program};

/// The problem statement's sample (ICPC Japan Domestic 2006).
const SAMPLE: &str =
    "32 100210/110000/000003/000000/100001/011111 112113 102113 201111111113 2011111111113";
const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Mutants,
    /// It passes the sample, and fails on the test file or in the command's long run.
    Wrong,
    /// It fails on the test file.
    Caught,
    /// It crashes or hangs there, which leaves no answers to compare.
    Crashed,
    /// The mistake that is named, or else the place of the clue, is that of the changed line.
    Pointed,
    /// The place of the clue is another.
    Misled,
    /// A mistake is named that the changed line cannot be. Every mutant that gives answers counts,
    /// on the sample, on the test file and on a random file.
    FalseName,
    /// It gets a clue on the test file, whether or not it passes the sample.
    Clues,
    /// That clue points to another place.
    FalseClue,
    /// It passes the sample and gives no wrong answer, but runs out of time somewhere.
    Slow,
    /// It is slow, and runs out of time on the speed file.
    Stopped,
}

impl Mark {
    pub const ALL: [Self; 11] = [
        Self::Mutants,
        Self::Wrong,
        Self::Caught,
        Self::Crashed,
        Self::Pointed,
        Self::Misled,
        Self::FalseName,
        Self::Clues,
        Self::FalseClue,
        Self::Slow,
        Self::Stopped,
    ];
}

pub struct Inputs {
    sample: Input,
    tests: Input,
    speed: Input,
    small: Vec<Input>,
    large: Vec<Input>,
}

impl Inputs {
    pub fn new(seed: u64) -> Self {
        let files = |level, count| {
            let mut random = RandomFiles::new(1);
            Vec::from_iter((0..count).map(|_| Input::new(random.file(level), 2000)))
        };
        Self {
            sample: Input::new(SAMPLE.split(' ').flat_map(str::parse).collect(), 50),
            tests: Input::new(test_file(seed), 1000),
            speed: Input::new(speed_file(1), 5000),
            small: files(Level::Small, 50),
            large: files(Level::Large, 20),
        }
    }

    pub fn find_no_fault(&self, program: &Program) -> bool {
        let files = [&self.sample, &self.tests, &self.speed];
        let mut all = files.into_iter().chain(self.long_run(program));
        all.all(|input| is_right(&program.run(input), &input.boards))
    }

    /// About as many files as the command gets through in its time.
    fn long_run(&self, program: &Program) -> impl Iterator<Item = &Input> {
        let (small, large) = if program.is_python { (10, 2) } else { (50, 20) };
        self.small[..small].iter().chain(&self.large[..large])
    }

    /// The marks, and what was said. `tags` are those of the changed line.
    pub fn judge(&self, program: &Program, tags: &[String]) -> (Vec<Mark>, String) {
        let (mut marks, mut said) = (vec![Mark::Mutants], String::new());
        let on_sample = program.run(&self.sample);
        if !matches!(on_sample, Outcome::Answers(_)) {
            return (marks, said);
        }
        let inputs = [&self.sample, &self.tests, &self.small[0]];
        let reviews = inputs.map(|input| review(program, input));
        for (review, input) in reviews.iter().zip(["sample", "test file", "random file"]) {
            if let Some(Finding::Named(mistake)) = review.as_ref().map(Review::finding)
                && !is_tagged(tags, tags_of_mistake(mistake))
            {
                marks.push(Mark::FalseName);
                said += &format!("{mistake:?} on the {input}. ");
            }
        }
        // A student may come with a program that fails the sample too.
        if let Some(review) = &reviews[1]
            && let Some(clue) = review.clue()
            && !matches!(review.finding(), Finding::Named(_))
        {
            marks.push(Mark::Clues);
            if !is_at(clue.fact, tags) {
                marks.push(Mark::FalseClue);
                said += &format!("{clue:?}. ");
            }
        }
        if is_right(&on_sample, &self.sample.boards) {
            match &reviews[1] {
                None => marks.extend([Mark::Wrong, Mark::Caught, Mark::Crashed]),
                Some(review) if review.differences().is_empty() => {
                    marks.extend(self.missed(program))
                }
                Some(review) => {
                    marks.extend([Mark::Wrong, Mark::Caught]);
                    marks.extend(pointer(review, tags));
                    let (wrong, finding) = (review.differences().len(), review.finding());
                    said += &format!(
                        "{wrong} wrong, {finding:?}, {:?}, {:?}",
                        review.symptom(),
                        review.clue()
                    );
                }
            }
        }
        (marks, said)
    }

    /// The marks of a program that is right on the test file.
    fn missed(&self, program: &Program) -> Vec<Mark> {
        let mut outcomes = self
            .long_run(program)
            .map(|input| (program.run(input), input));
        match outcomes.find(|(outcome, input)| !is_right(outcome, &input.boards)) {
            None => vec![],
            Some((Outcome::TimedOut, _)) => match program.run(&self.speed) {
                Outcome::TimedOut => vec![Mark::Slow, Mark::Stopped],
                _ => vec![Mark::Slow],
            },
            Some(_) => vec![Mark::Wrong],
        }
    }
}

fn is_right(outcome: &Outcome, boards: &[Board]) -> bool {
    *outcome == Outcome::Answers(boards.iter().map(right_answer).collect())
}

fn review(program: &Program, input: &Input) -> Option<Review> {
    let Outcome::Answers(answers) = program.run(input) else {
        return None;
    };
    let boards = input.boards.clone();
    Some(Review::of(vec![Run { boards, answers }]))
}

fn pointer(review: &Review, tags: &[String]) -> Option<Mark> {
    let is_true = match review.finding() {
        Finding::Named(mistake) => is_tagged(tags, tags_of_mistake(mistake)),
        _ => is_at(review.clue()?.fact, tags),
    };
    Some(if is_true { Mark::Pointed } else { Mark::Misled })
}

fn is_tagged(tags: &[String], any_of: &[&str]) -> bool {
    tags.iter().any(|tag| any_of.contains(&tag.as_str()))
}

/// A line that deals with particular sides must deal with the side that is named.
fn is_at(fact: Fact, tags: &[String]) -> bool {
    let on = |side: Direction| !is_tagged(tags, &SIDES) || is_tagged(tags, &[SIDES[side as usize]]);
    let tagged = |any_of: &[&str]| is_tagged(tags, any_of);
    match fact {
        Fact::Touches(side)
        | Fact::ThrowsToEdge(side)
        | Fact::Falls(side)
        | Fact::WallHelps(side)
        | Fact::LeftoverHelps(side)
        | Fact::WrappingHelps(side) => tagged(&["edge"]) && on(side),
        Fact::Throws(direction)
        | Fact::WinsGoing(direction)
        | Fact::CrossesBrokenGoing(direction)
        | Fact::TouchingHelpsGoing(direction)
        | Fact::PassingHelpsGoing(direction) => tagged(&["throw"]) && on(direction),
        Fact::TouchesFirst | Fact::TouchesLast => tagged(&["edge"]),
        Fact::ColumnPastHeight | Fact::RowPastWidth => tagged(&["edge", "read"]),
        Fact::MovesOneSquare | Fact::TouchingHelps => tagged(&["slide"]),
        Fact::CrossesBroken => tagged(&["blocks"]),
        Fact::TakesAtLeast(_) => tagged(&["limit"]),
    }
}

/// No program here has a visited set or a rule about turning, and no slip can give it one.
fn tags_of_mistake(mistake: Mistake) -> &'static [&'static str] {
    match mistake {
        Mistake::Swapped => &["read", "edge"],
        Mistake::Limit9 | Mistake::Limit11 | Mistake::NoLimit => &["limit"],
        Mistake::WrongWinKept => &["limit", "goal"],
        Mistake::EdgeStops => &["edge"],
        Mistake::TouchingBlock | Mistake::GoalNeedsStop => &["slide"],
        Mistake::NeverBreaks | Mistake::NotRestored => &["blocks"],
        Mistake::StartStops => &["start"],
        Mistake::BestNotReset => &["reset"],
        Mistake::GridNotReset => &["reset", "edge"],
        _ => &[],
    }
}
