//! Makes a failing input smaller, one step at a time.

use curling_core::{Board, Cell, Direction, Throw};

use crate::grid::Grid;

/// Drops boards, rows, columns and blocks for as long as the input still `fails`. An earlier board
/// stays if the failure needs it. Boards within the judge's limits stay within them.
///
/// ```
/// let boards = vec!["2003".parse()?, "0000/2100/0003".parse()?];
/// let is_tall = |boards: &[curling_core::Board]| boards.iter().any(|board| board.height() > 1);
/// let small = curling_check::shrink(boards, is_tall);
/// assert_eq!(small, ["20/03".parse()?]);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub fn shrink(mut boards: Vec<Board>, mut fails: impl FnMut(&[Board]) -> bool) -> Vec<Board> {
    loop {
        drop_boards(&mut boards, &mut fails);
        let mut changed = false;
        for index in (0..boards.len()).rev() {
            while simplify(&mut boards, index, &mut fails) {
                changed = true;
            }
        }
        if !changed || boards.len() == 1 {
            return boards;
        }
    }
}

/// Drops ever shorter stretches. It works from the end, where files have their large boards.
fn drop_boards(boards: &mut Vec<Board>, fails: &mut impl FnMut(&[Board]) -> bool) {
    let mut length = boards.len();
    while length > 1 {
        length = length.div_ceil(2);
        let mut end = boards.len();
        while end > 0 {
            let start = end.saturating_sub(length);
            let rest = [&boards[..start], &boards[end..]].concat();
            if !rest.is_empty() && fails(&rest) {
                *boards = rest;
            }
            end = start;
        }
    }
}

/// Replaces a board with the first simpler one that still fails, if there is one.
fn simplify(boards: &mut [Board], index: usize, fails: &mut impl FnMut(&[Board]) -> bool) -> bool {
    let original = boards[index].clone();
    let mut tried = Vec::new();
    for candidate in simpler(&original) {
        if !tried.contains(&candidate) {
            boards[index] = candidate.clone();
            if fails(boards) {
                return true;
            }
            tried.push(candidate);
        }
    }
    boards[index] = original;
    false
}

/// Boards with fewer squares or fewer blocks, the biggest steps first.
fn simpler(board: &Board) -> Vec<Board> {
    let grid = &Grid::of(board);
    let (width, height) = (grid.width, grid.height);
    let rows = (0..height).rev().map(|y| grid.without_row(y));
    let columns = (0..width).rev().map(|x| grid.without_column(x));
    let thrown = Direction::ALL
        .into_iter()
        .filter_map(|direction| match board.step(direction) {
            Throw::Stopped { board, .. } => Some(Grid::of(&board)),
            _ => None,
        });
    let blocks: Vec<usize> = (0..grid.cells.len())
        .filter(|&index| grid.cells[index] == Cell::Block)
        .collect();
    let lengths =
        [blocks.len().div_ceil(2), blocks.len().div_ceil(8), 1].map(|length| length.max(1));
    let cleared = lengths
        .into_iter()
        .flat_map(|length| blocks.chunks(length))
        .map(|group| {
            let mut grid = grid.clone();
            group
                .iter()
                .for_each(|&index| grid.cells[index] = Cell::Ice);
            grid
        });
    rows.chain(columns)
        .chain(thrown)
        .chain(cleared)
        .filter_map(|grid| grid.board())
        .collect()
}
