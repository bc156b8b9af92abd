//! The test file: the [`probes`], in an order that the seed chooses, and then random boards.

use curling_core::Board;

use super::probes;
use crate::grid::area;
use crate::model::{Case, Edge, Model, Start};
use crate::random::Dice;
use crate::{MOST_BOARDS, right_answer};

/// Boards up to this area come first, so that the input up to a small wrong board is short.
const SMALL: usize = 50;

/// The width, the height and the answer of each random board. With the answers fixed, an output
/// for another seed can be told from a wrong one.
const RANDOM: [(usize, usize, i64); 8] = [
    (8, 8, 7),
    (11, 7, 6),
    (7, 12, 6),
    (14, 13, 5),
    (20, 8, 5),
    (9, 20, 4),
    (20, 20, 4),
    (20, 20, 3),
];

/// Every route of a board can be tried in this many tries, however long it is. A program that
/// lacks the limit then prints a wrong answer, which can be explained, instead of hanging.
const TAME: u64 = 1_500;
/// Enough tries for a wrong model on such a board.
const EFFORT: u64 = 20_000;

/// The test file for a seed.
///
/// ```
/// let boards = curling_check::test_file(1);
/// assert_eq!(boards.len(), 100);
/// assert_ne!(boards, curling_check::test_file(2));
/// ```
pub fn test_file(seed: u64) -> Vec<Board> {
    let mut dice = Dice::new(seed);
    let mut groups = probes::groups();
    dice.shuffle(&mut groups);
    groups.sort_by_key(|group| area(&group[0]) > SMALL);
    let random = RANDOM.map(|(width, height, answer)| draw(&mut dice, width, height, answer));
    [probes::opening(), groups.concat(), random.to_vec()].concat()
}

/// Whether these are the answers to a test file, in any order.
pub(super) fn has_answers(answers: &[i64]) -> bool {
    let sorted = |mut answers: Vec<i64>| {
        answers.sort_unstable();
        answers
    };
    answers.len() == MOST_BOARDS
        && sorted(answers.to_vec()) == sorted(test_file(0).iter().map(right_answer).collect())
}

fn draw(dice: &mut Dice, width: usize, height: usize, answer: i64) -> Board {
    // Larger boards are tame only with fewer blocks.
    let density = 300 / (width + height);
    loop {
        let board = dice.board(width, height, density..=2 * density);
        if right_answer(&board) == answer && is_fair(&board) {
            return board;
        }
    }
}

/// Whether the board is tame, and a real program with a known mistake answers it as a model does.
fn is_fair(board: &Board) -> bool {
    let case = Case::alone(board);
    let agree = |[one, other]: [Model; 2]| one.answer(&case, EFFORT) == other.answer(&case, EFFORT);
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
    Model::ENDLESS.answer(&case, TAME).is_some() && agree(starts) && agree(edges)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::Mistake;
    use crate::review::LEAST_WRONG;
    use crate::variants::{neighbours, variants};

    fn answers(model: Model, boards: &[Board]) -> Vec<Option<i64>> {
        let mut old_best = None;
        let answer = |(index, board)| {
            let earlier = &boards[..index];
            let case = Case {
                board,
                earlier,
                old_best,
            };
            let answer = model.answer(&case, EFFORT);
            let throws = answer.and_then(|answer| u16::try_from(answer).ok());
            old_best = old_best.into_iter().chain(throws).min();
            answer
        };
        boards.iter().enumerate().map(answer).collect()
    }

    #[test]
    fn every_board_is_fair() {
        for board in test_file(1) {
            assert!(is_fair(&board), "{board}");
        }
    }

    #[test]
    fn the_endless_board_is_easy_with_the_limit_and_hard_without() {
        let board = crate::endless_board();
        assert!(Model::PLAIN.tries(&board, 5_000).is_some());
        assert_eq!(Model::ENDLESS.tries(&board, 2_000_000), None);
    }

    /// The random boards are left out, so this holds for every seed.
    #[test]
    fn every_model_gets_enough_boards_wrong_to_be_named_and_no_two_mistakes_agree() {
        let boards = &test_file(1)[..MOST_BOARDS - RANDOM.len()];
        let right = answers(Model::RIGHT, boards);
        let nameless = neighbours().into_iter();
        let mut owners =
            HashMap::<_, _>::from_iter(nameless.map(|one| (answers(one, boards), None)));
        for &mistake in Mistake::ALL {
            for model in variants(mistake) {
                let given = answers(model, boards);
                let wrong = given.iter().zip(&right).filter(|(one, other)| one != other);
                assert!(wrong.count() >= LEAST_WRONG, "{mistake:?}");
                assert_eq!(*owners.entry(given).or_insert(Some(mistake)), Some(mistake));
            }
        }
    }
}
