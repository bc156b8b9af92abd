//! The files that a program is tried on, and how the test file is put together.
//!
//! The test file has 100 boards, in this order:
//!
//! 1. the [`probes`] of the edges, and boards that are drawn until every known mistake shows;
//! 2. boards for the mistakes that need an earlier board;
//! 3. random boards, to fill the file;
//! 4. the [`signature`], whose answers spell the seed.

mod probes;
mod signature;
mod speed;
mod wants;

use curling_core::Board;

use crate::MOST_BOARDS;
use crate::grid::area;
use crate::random::Dice;
pub use signature::signed_seed;
pub use speed::{SPEED_BOARDS, speed_file};
use wants::Want;

/// Boards up to this area come first, so that the input up to a small wrong board is short.
const SMALL: usize = 50;

/// After some earlier boards, no board can meet a want. This many looks are taken for that.
const PATIENCE: u32 = 500;

/// The test file for a seed. It is within the judge's limits.
///
/// ```
/// let boards = curling_check::test_file(1);
/// assert_eq!(boards.len(), 100);
/// assert_ne!(boards, curling_check::test_file(2));
/// ```
pub fn test_file(seed: u64) -> Vec<Board> {
    let mut crafter = Crafter::new(seed);
    loop {
        if let Some(boards) = crafter.advance() {
            return boards;
        }
    }
}

/// Makes the [`test_file`] in short steps, for a caller that must stay responsive.
pub struct Crafter {
    seed: u64,
    dice: Dice,
    boards: Vec<Board>,
    stage: Stage,
    /// What this stage still lacks, the next one last.
    wants: Vec<Want>,
    /// How often a board has been looked for, for the next want.
    looks: u32,
    /// The place of each board, the most useful first.
    places: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Stage {
    Empty,
    AnyOrder,
    InOrder,
    Ending,
}

impl Crafter {
    /// Begins the file for a seed.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            dice: Dice::new(seed),
            boards: Vec::new(),
            stage: Stage::Empty,
            wants: Vec::new(),
            looks: 0,
            places: Vec::new(),
        }
    }

    /// Does a little work. Returns the file once it is complete.
    pub fn advance(&mut self) -> Option<Vec<Board>> {
        let Some(&want) = self.wants.last() else {
            return self.next_stage();
        };
        if want.is_met(&self.boards, &mut self.places) {
            self.next_want();
        } else if let Some(board) = want.look_for(&mut self.dice, &self.boards) {
            self.places.insert(0, self.boards.len());
            self.boards.push(board);
            self.next_want();
        } else if self.looks < PATIENCE {
            self.looks += 1;
        } else {
            self.start_again();
        }
        None
    }

    fn next_want(&mut self) {
        self.wants.pop();
        self.looks = 0;
    }

    /// The dice were unlucky. They roll on, so the next try is another.
    fn start_again(&mut self) {
        (self.stage, self.wants, self.looks) = (Stage::Empty, Vec::new(), 0);
    }

    fn next_stage(&mut self) -> Option<Vec<Board>> {
        (self.stage, self.wants) = match self.stage {
            Stage::Empty => {
                self.boards = [probes::opening(), probes::groups().concat()].concat();
                (Stage::AnyOrder, wants::in_any_order())
            }
            Stage::AnyOrder => {
                self.arrange();
                (Stage::InOrder, wants::after_other_boards())
            }
            Stage::InOrder => {
                let signature = signature::wants(self.seed);
                match MOST_BOARDS.checked_sub(self.boards.len() + signature.len()) {
                    Some(room) => (Stage::Ending, [vec![Want::Any; room], signature].concat()),
                    // They do not fit.
                    None => (Stage::Empty, Vec::new()),
                }
            }
            Stage::Ending => return Some(self.boards.clone()),
        };
        self.wants.reverse();
        self.places = (0..self.boards.len()).collect();
        None
    }

    /// Shuffles all but the opening, so that two seeds' answers agree only by chance.
    fn arrange(&mut self) {
        let (opening, mut groups) = (probes::opening(), probes::groups());
        let drawn = self.boards.split_off(opening.len() + groups.concat().len());
        groups.extend(drawn.into_iter().map(|board| vec![board]));
        self.dice.shuffle(&mut groups);
        let (small, large): (Vec<_>, Vec<_>) = groups
            .into_iter()
            .partition(|group| area(&group[0]) <= SMALL);
        self.boards = [opening, small.concat(), large.concat()].concat();
    }
}
