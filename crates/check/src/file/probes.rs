//! The boards that every test file has. Most slips are in a test of the bounds, and show only at
//! one edge, in one way. Random boards find them late, and say little about where they are.

use curling_core::Board;

use crate::grid::Grid;

/// Written for the right edge, and turned to face each of the four. The boards of a group stay
/// together, since the first leaves something in an array for the second to meet.
const AT_THE_RIGHT_EDGE: &[&[&str]] = &[
    // The goal is on the edge. Then it lies just past the edge of a board with no route.
    &["00000/02003/00000", "0100/1200/0103"],
    // The same with blocks, which an index that wraps round meets too. The stone leaves by the
    // middle of the edge, and by each corner.
    &[
        "00001/00201/00031/00000",
        "1100/1200/1103",
        "1200/1100/1103",
        "1103/1100/1200",
    ],
    // The stone starts beside the edge, and leaves its goal behind likewise. Then it starts on it.
    &["0000/0023/0000", "010/120/013"],
    &["0000/0002/0300/0001/0000"],
    // An array of exactly 20 has no slack: past the end of a row lies the start of the next.
    &["11000000000000000000/12000000000000000000/11000000000000000003"],
    &["11000000000000000000/12000000000000000000/31000000000000000000"],
    // A block in the last column of 20. Then the stone falls off the long sides in many places. On
    // one lie those blocks. By the other, memory often holds the board's size: 3 reads as the goal.
    &[
        "00000000000000000000/02000000000000000001/00000000000000000030/00111111111111111111",
        "00000000000000000000/00000000011111111102/30000000000000000000",
    ],
];

/// Two routes reach one square by the same throw at the same time, and only one of them can go on
/// to win. Whatever order a program tries the directions in, two of a board's four turns bring the
/// other route there first.
const TWIN_ROUTES: &[&[&str]] = &[&["0301/0000/0102/1000/0011"], &["00030/02010/10011/01100"]];

/// A first answer of 2, which most mistakes get right, so that a program that always prints the
/// same number is not taken for one of them. Then the smallest boards with and without a route.
const OPENING: [&str; 3] = ["20131", "23", "213"];

/// Single rows that take 9, 10, 11, 12 and 18 throws.
const TUNNELS: [&str; 5] = [
    "31111111102",
    "201111111113",
    "3111111111102",
    "20111111111113",
    "20111111111111111113",
];

/// A throw straight back nearly always returns to a visited square. Here one is needed that does
/// not, which tells a program that never throws back from one with a visited set.
const BACK_AND_BEYOND: &str = "000100/010001/100010/001200/000100/000300";

pub(super) fn opening() -> Vec<Board> {
    OPENING.iter().flat_map(|line| line.parse()).collect()
}

pub(super) fn groups() -> Vec<Vec<Board>> {
    let turns: [fn(Grid) -> Grid; 4] = [
        |grid| grid,
        Grid::turned,
        Grid::transposed,
        |grid| grid.turned().transposed(),
    ];
    let group = |lines: &[&str], turn: fn(Grid) -> Grid| {
        let boards = lines.iter().flat_map(|line| line.parse());
        boards
            .filter_map(|board| turn(Grid::of(&board)).board())
            .collect()
    };
    let turned = (AT_THE_RIGHT_EDGE.iter().chain(TWIN_ROUTES))
        .flat_map(|lines| turns.map(|turn| group(lines, turn)));
    turned
        .chain(TUNNELS.map(|line| group(&[line], turns[0])))
        .chain([group(&[BACK_AND_BEYOND], turns[0])])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mistake;
    use crate::model::{Case, Model};
    use crate::variants::variants;

    #[test]
    fn no_visited_set_answers_like_a_stone_that_never_goes_back() {
        let board = BACK_AND_BEYOND.parse().unwrap();
        let answer = |model: Model| model.answer(&Case::alone(&board), 20_000).unwrap();
        let never_back = answer(variants(Mistake::NeverBack)[0]);
        let mut visited = variants(Mistake::VisitedSquares).into_iter();
        assert!(visited.all(|model| answer(model) != never_back));
    }
}
