//! What the test file must have, and how a board for each need is found.

use curling_core::{Board, Cell, Limit, Verdict, solve};

use crate::grid::Grid;
use crate::model::{Case, Edge, Model, Start};
use crate::random::Dice;
use crate::review::LEAST_WRONG;
use crate::variants::variants;
use crate::{LIMIT, Mistake, right_answer, shrink};

/// Every route of a drawn board can be tried in this many tries, however long. A program that
/// lacks the limit then prints a wrong answer, which can be explained, instead of hanging.
const TAME: u64 = 1_500;
/// Enough for a wrong model on a tame board.
const EFFORT: u64 = 20_000;
/// A mistake with this few models gets enough boards to name each. Of more, the first and the last
/// stand for all.
const FEW_MODELS: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Want {
    /// A board whose shortest route has this many throws, beyond the limit or not.
    Winding {
        throws: usize,
        width: usize,
        height: usize,
    },
    /// A small board on which two models disagree. Any already in the file will do.
    Apart(Model, Model),
    /// This many boards that the model gets wrong, so that its mistake can be named.
    Wrong(Model, usize),
    /// A random board that takes several throws.
    Any,
}

/// The wants of the models that answer a board the same wherever it stands.
pub(super) fn in_any_order() -> Vec<Want> {
    let winding = |throws| Want::Winding {
        throws,
        width: 7,
        height: 6,
    };
    let mut wants = [10, 10, 11, 11].map(winding).to_vec();
    let mut typical: Vec<Model> = Vec::new();
    // The rarest mistakes are last in the list. Their boards often serve the others too.
    for &mistake in Mistake::ALL.iter().rev() {
        let mut models = variants(mistake);
        models.retain(|model| !model.remembers() && model.limit == LIMIT);
        wants.extend(models.iter().map(|&model| Want::Apart(model, Model::RIGHT)));
        if models.len() <= FEW_MODELS {
            let enough = |&model| (2..=LEAST_WRONG).map(move |boards| Want::Wrong(model, boards));
            wants.extend(models.iter().flat_map(enough));
        }
        let extremes = [models.first(), models.last()].into_iter().flatten();
        for &model in extremes.clone() {
            wants.extend((2..=LEAST_WRONG).map(|boards| Want::Wrong(model, boards)));
            wants.extend(typical.iter().map(|&other| Want::Apart(model, other)));
        }
        typical.extend(extremes);
    }
    wants
}

/// The wants of the models that remember earlier boards.
pub(super) fn after_other_boards() -> Vec<Want> {
    let models = Mistake::ALL.iter().flat_map(|&mistake| variants(mistake));
    let wants = |model| {
        let more = (2..=LEAST_WRONG).map(move |boards| Want::Wrong(model, boards));
        [Want::Apart(model, Model::RIGHT)].into_iter().chain(more)
    };
    models.filter(Model::remembers).flat_map(wants).collect()
}

impl Want {
    /// Whether the file meets it already. `places` has the places of the boards, in the order to
    /// try them. One that tells two models apart moves to the front: it often does so again.
    pub fn is_met(self, boards: &[Board], places: &mut [usize]) -> bool {
        let shows = |models, at: usize| disagree(models, &boards[at], &boards[..at]);
        match self {
            Self::Apart(one, other) => {
                let rank = places.iter().position(|&at| shows([one, other], at));
                rank.map(|rank| places[..=rank].rotate_right(1)).is_some()
            }
            Self::Wrong(model, count) => {
                let mut wrong = places
                    .iter()
                    .filter(|&&at| shows([model, Model::RIGHT], at));
                wrong.nth(count - 1).is_some()
            }
            Self::Winding { .. } | Self::Any => false,
        }
    }

    /// Looks briefly for a board that meets it when it follows `earlier`.
    pub fn look_for(self, dice: &mut Dice, earlier: &[Board]) -> Option<Board> {
        let tells_apart = |models, board: &Board| {
            disagree(models, board, earlier) && fair_answer(board).is_some()
        };
        let mut draw = |side, fits: &dyn Fn(&Board) -> bool| {
            (0..100).map(|_| dice.board_up_to(side)).find(fits)
        };
        match self {
            Self::Apart(one, other) => {
                let board = draw(7, &|board| tells_apart([one, other], board))?;
                shrink(vec![board], |boards| tells_apart([one, other], &boards[0])).pop()
            }
            Self::Wrong(model, _) => draw(7, &|board| tells_apart([model, Model::RIGHT], board)),
            Self::Any => draw(12, &|board| fair_answer(board) >= Some(3)),
            Self::Winding {
                throws,
                width,
                height,
            } => {
                // Larger boards are tame only with fewer blocks.
                let density = 300 / (width + height);
                let board = dice.board(width, height, density..=2 * density);
                climb(dice, board, throws)
            }
        }
    }
}

/// Random boards almost never need many throws, so this one is changed a square at a time.
fn climb(dice: &mut Dice, mut board: Board, throws: usize) -> Option<Board> {
    let length = |board: &Board| match solve(board, Limit::Throws(throws as u32)) {
        Verdict::Solved { route } => route.len(),
        _ => 0,
    };
    let mut reached = fair_answer(&board).map(|_| length(&board))?;
    for _ in 0..200 {
        if reached == throws {
            return fair_answer(&board).map(|_| board);
        }
        let mut grid = Grid::of(&board);
        let at = dice.roll(0..=grid.cells.len() - 1);
        let goal = grid.index(board.goal())?;
        match grid.cells[at] {
            Cell::Ice if dice.roll(0..=1) == 0 => grid.cells.swap(at, goal),
            Cell::Ice => grid.cells[at] = Cell::Block,
            Cell::Block => grid.cells[at] = Cell::Ice,
            Cell::Stone | Cell::Goal => {}
        }
        let changed = grid.board()?;
        let longer = length(&changed);
        if longer >= reached.max(1) {
            (board, reached) = (changed, longer);
        }
    }
    None
}

fn disagree(models: [Model; 2], board: &Board, earlier: &[Board]) -> bool {
    let case = Case {
        board,
        earlier,
        // The file opens with the answers 2 and 1.
        old_best: [None, Some(2), Some(1)][earlier.len().min(2)],
    };
    let answers = models.map(|model| match model == Model::RIGHT {
        // The same answer, many times sooner.
        true => Some(right_answer(board)),
        false => model.answer(&case, EFFORT),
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
    use std::collections::HashMap;

    use super::*;
    use crate::test_file;

    #[test]
    fn every_board_is_fair_and_every_variant_is_exposed() {
        for boards in (10..13).map(test_file) {
            assert!(boards.iter().all(|board| fair_answer(board).is_some()));
            for &mistake in Mistake::ALL {
                let mut places = Vec::from_iter(0..boards.len());
                let is_exposed =
                    |model| Want::Apart(model, Model::RIGHT).is_met(&boards, &mut places);
                assert!(variants(mistake).into_iter().all(is_exposed), "{mistake:?}");
            }
        }
    }

    #[test]
    fn every_form_of_a_start_that_stops_has_enough_boards_to_be_named() {
        for boards in (1..6).map(test_file) {
            let mut places = Vec::from_iter(0..boards.len());
            let has_enough = |model| Want::Wrong(model, LEAST_WRONG).is_met(&boards, &mut places);
            assert!(variants(Mistake::StartStops).into_iter().all(has_enough));
        }
    }

    /// No want asks for this: there are too many pairs. So a change to the file may break it by chance.
    #[test]
    fn no_two_mistakes_give_the_same_answers_to_the_default_file() {
        let boards = test_file(1);
        let mut owners = HashMap::new();
        for &mistake in Mistake::ALL {
            for model in variants(mistake).iter().filter(|model| !model.remembers()) {
                let answer = |board| model.answer(&Case::alone(board), EFFORT);
                let answers = Vec::from_iter(boards.iter().map(answer));
                assert_eq!(*owners.entry(answers).or_insert(mistake), mistake);
            }
        }
    }
}
