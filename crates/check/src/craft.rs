//! Builds a test file on which every variant of every known mistake gives a wrong answer.

use curling_core::{Board, Cell};

use crate::grid::{Grid, area};
use crate::model::{Case, Edge, Model, Start};
use crate::random::Dice;
use crate::variants::variants;
use crate::{LIMIT, Mistake, shrink};

/// Every route of a crafted board can be tried in this many tries, however long. A program that
/// lacks the limit then prints a wrong answer, which can be explained, instead of hanging.
const TAME: u64 = 1_500;
/// Enough for a wrong model on a tame board.
const EFFORT: u64 = 20_000;

/// The test file for a seed: within the judge's limits, small boards first.
///
/// ```
/// let boards = curling_check::crafted_file(1);
/// assert!(boards.len() <= 100);
/// assert_ne!(boards, curling_check::crafted_file(2));
/// ```
pub fn crafted_file(seed: u64) -> Vec<Board> {
    let mut crafter = Crafter::new(seed);
    loop {
        if let Some(boards) = crafter.advance() {
            return boards;
        }
    }
}

/// Makes the [`crafted_file`] in short steps, for a caller that must stay responsive.
pub struct Crafter {
    dice: Dice,
    boards: Vec<Board>,
    /// What the file still lacks, the next one last.
    wants: Vec<Want>,
    /// Whether a board was added since the models that remember were last seen to fail.
    disturbed: bool,
    /// The last board that told two models apart. It usually does for the next two as well.
    witness: usize,
}

#[derive(Clone, Copy)]
enum Want {
    /// A board of this size whose route gets to its far side, to catch arrays that are too small.
    Size(usize, usize),
    /// A winding route of this many throws, beyond the limit or not.
    Winding(i64),
    /// A small board on which two models disagree. Any already in the file will do.
    Apart(Model, Model),
    /// One more board that the model gets wrong, for programs that are only like it.
    Spare(Model),
}

impl Crafter {
    /// Begins the file for a seed.
    pub fn new(seed: u64) -> Self {
        let mut wants = Vec::new();
        let mut typical: Vec<Model> = Vec::new();
        for &mistake in Mistake::ALL {
            let models = variants(mistake)
                .into_iter()
                .filter(|model| !model.remembers() && model.limit == LIMIT);
            wants.extend(models.clone().map(|model| Want::Apart(model, Model::RIGHT)));
            let extremes: Vec<Model> = models.clone().take(1).chain(models.rev().take(1)).collect();
            for &model in &extremes {
                wants.push(Want::Spare(model));
                wants.extend(typical.iter().map(|&other| Want::Apart(model, other)));
            }
            typical.extend(extremes);
        }
        wants.extend(
            [(20, 1), (2, 20), (20, 7), (9, 20), (20, 20), (20, 20)].map(|(w, h)| Want::Size(w, h)),
        );
        wants.extend((5..=12).map(Want::Winding));
        wants.reverse();

        // With a first answer of 2 that most mistakes get right, a program that always prints the
        // same number is not taken for one of them.
        let opening = [Cell::Stone, Cell::Ice, Cell::Block, Cell::Goal, Cell::Block];
        let boards = Vec::from_iter(Board::new(opening.len(), 1, &opening));
        let mut crafter = Self {
            dice: Dice::new(seed),
            boards,
            wants,
            disturbed: true,
            witness: 0,
        };
        for throws in [1, 10, 11, 12, 18] {
            crafter.add_tunnel(throws);
        }
        crafter
    }

    /// Does a little work. Returns the file once it is complete.
    pub fn advance(&mut self) -> Option<Vec<Board>> {
        let Some(&want) = self.wants.last() else {
            if !std::mem::take(&mut self.disturbed) {
                return Some(self.boards.clone());
            }
            // A new board changes what the later ones inherit, so these are checked until none is added.
            let models = Mistake::ALL.iter().flat_map(|&mistake| variants(mistake));
            self.wants.extend(
                models
                    .filter(Model::remembers)
                    .map(|model| Want::Apart(model, Model::RIGHT)),
            );
            return None;
        };
        if let Want::Apart(one, other) = want
            && let Some(witness) = witness([one, other], &self.boards, self.witness)
        {
            self.witness = witness;
            self.wants.pop();
        } else if let Some(board) = self.look_for(want) {
            self.wants.pop();
            self.add(board);
        }
        None
    }

    fn look_for(&mut self, want: Want) -> Option<Board> {
        match want {
            Want::Size(width, height) => {
                let board = self.dice.board(width, height, 5..=30);
                let (goal, last) = (board.goal(), width.max(height) - 1);
                let is_far = usize::from(goal.x) == last || usize::from(goal.y) == last;
                (is_far && fair_answer(&board).is_some_and(|throws| (3..=10).contains(&throws)))
                    .then_some(board)
            }
            Want::Winding(throws) => self.climb_to(throws),
            Want::Spare(model) => self.draw_for([model, Model::RIGHT]),
            Want::Apart(one, other) => {
                let board = self.draw_for([one, other])?;
                shrink(vec![board], |boards| {
                    self.would_tell_apart([one, other], &boards[0])
                })
                .pop()
            }
        }
    }

    fn draw_for(&mut self, models: [Model; 2]) -> Option<Board> {
        (0..100).find_map(|_| {
            Some(self.dice.board_up_to(7)).filter(|board| self.would_tell_apart(models, board))
        })
    }

    fn would_tell_apart(&self, models: [Model; 2], board: &Board) -> bool {
        disagree(models, board, &self.boards[..self.place_for(board)])
            && fair_answer(board).is_some()
    }

    /// Random boards almost never need many throws, so this one is changed a square at a time.
    fn climb_to(&mut self, throws: i64) -> Option<Board> {
        let (width, height) = (self.dice.roll(5..=8), self.dice.roll(4..=7));
        let mut board = self.dice.board(width, height, 30..=60);
        let mut reached = fair_answer(&board).filter(|&answer| answer <= throws)?;
        for _ in 0..200 {
            let mut grid = Grid::of(&board);
            let [a, b] = [(); 2].map(|()| self.dice.roll(0..=width * height - 1));
            match grid.cells[a] {
                Cell::Ice => grid.cells[a] = Cell::Block,
                Cell::Block => grid.cells[a] = Cell::Ice,
                Cell::Stone | Cell::Goal => grid.cells.swap(a, b),
            }
            let changed = grid.board()?;
            if let Some(answer) =
                fair_answer(&changed).filter(|answer| (reached..=throws).contains(answer))
            {
                (board, reached) = (changed, answer);
            }
            if reached == throws {
                return Some(board);
            }
        }
        None
    }

    /// A single row that takes one throw for each block, and one more.
    fn add_tunnel(&mut self, throws: usize) {
        let mut cells = vec![Cell::Stone];
        if throws > 1 {
            cells.push(Cell::Ice);
        }
        cells.resize(cells.len() + throws - 1, Cell::Block);
        cells.push(Cell::Goal);
        if self.dice.roll(0..=1) == 1 {
            cells.reverse();
        }
        if let Some(board) = (Grid {
            width: cells.len(),
            height: 1,
            cells,
        })
        .board()
        {
            self.add(board);
        }
    }

    fn add(&mut self, board: Board) {
        self.boards.insert(self.place_for(&board), board);
        self.disturbed = true;
    }

    /// By area, after the opening board.
    fn place_for(&self, board: &Board) -> usize {
        1 + self.boards[1..].partition_point(|other| area(other) <= area(board))
    }
}

fn witness(models: [Model; 2], boards: &[Board], likely: usize) -> Option<usize> {
    let mut places = [likely].into_iter().chain(0..boards.len());
    places.find(|&at| disagree(models, &boards[at], &boards[..at]))
}

fn disagree(models: [Model; 2], board: &Board, earlier: &[Board]) -> bool {
    // The file's second board is won in one throw.
    let old_best = [None, Some(2), Some(1)][earlier.len().min(2)];
    let answers = models.map(|model| {
        model.answer(
            &Case {
                board,
                earlier,
                old_best,
            },
            EFFORT,
        )
    });
    matches!(answers, [Some(one), Some(other)] if one != other)
}

/// The fewest throws with no limit, or -1. `None` if the board is unfit for the file.
fn fair_answer(board: &Board) -> Option<i64> {
    let answer = Model::ENDLESS.answer(&Case::alone(board), TAME)?;
    // Real programs lie between the models of each pair: some restore a broken start square as a 1,
    // and some have a thicker border. Where a pair agrees, those programs agree with it.
    let starts = [Start::Block, Start::LooseBlock].map(|start| Model {
        start,
        ..Model::RIGHT
    });
    let edges = [Edge::Wall, Edge::Blocks].map(|edge| Model {
        edge,
        ..Model::RIGHT
    });
    (!disagree(starts, board, &[]) && !disagree(edges, board, &[])).then_some(answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variant_is_exposed() {
        for boards in (10..14).map(crafted_file) {
            for &mistake in Mistake::ALL {
                let is_exposed = |model| witness([model, Model::RIGHT], &boards, 0).is_some();
                assert!(variants(mistake).into_iter().all(is_exposed), "{mistake:?}");
            }
        }
    }
}
