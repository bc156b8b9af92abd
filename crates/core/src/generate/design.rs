//! A board in the making: how good it is, and how to vary it.

use crate::random::Random;
use crate::{Board, Cell, Direction, Square, Throw};

pub(super) struct Design {
    pub board: Board,
    /// The throws of its shortest route, less one for each way in which that route is dull.
    pub score: u32,
    /// Where that route takes the stone, and the blocks that it breaks.
    trail: Vec<Square>,
}

impl Design {
    /// Scores a board by its shortest route. Half the throws after the first should turn a corner,
    /// no three in a row should go the same way, and half should slide further than one square.
    pub fn judge(board: Board, route: &[Direction]) -> Self {
        let (mut now, mut trail) = (board.clone(), Vec::new());
        let (mut turns, mut repeats, mut nudges) = (0, 0, 0);
        for (count, &direction) in route.iter().enumerate() {
            if let [.., last] = route[..count] {
                turns += u32::from(last.is_horizontal() != direction.is_horizontal());
            }
            repeats += u32::from(route[..count].ends_with(&[direction; 2]));
            let (mut square, mut end) = (now.stone, board.goal);
            if let Throw::Stopped {
                to, broken, board, ..
            } = now.step(direction)
            {
                (now, end) = (board, to);
                trail.push(broken);
            }
            nudges += u32::from(square.towards(direction) == end);
            while square != end {
                square = square.towards(direction);
                trail.push(square);
            }
        }
        let throws = route.len() as u32;
        let mut faults = repeats + (throws / 2).saturating_sub(turns);
        // A small board has no room for long slides.
        if board.width.min(board.height) >= 5 {
            faults += nudges.saturating_sub(throws / 2);
        }
        Self {
            board,
            score: throws.saturating_sub(faults),
            trail,
        }
    }

    /// A board that differs a little: the stone, the goal or one block is somewhere else.
    pub fn vary(&self, random: &mut Random) -> Board {
        let mut board = self.board.clone();
        if random.below(4) == 0 && prolong(&mut board, random) {
            return board;
        }
        // On a large board most squares make no difference, so favour those of the route.
        let place = random.below(self.trail.len() as u32 * 3 / 2);
        let square = match self.trail.get(place as usize) {
            Some(&square) => square,
            None => any_square(&board, random),
        };
        match board.cell(square) {
            // The number of blocks stays, so that the board keeps its look.
            Some(cell @ (Cell::Ice | Cell::Block)) if self.score > 0 && random.below(8) > 0 => {
                let other = match cell {
                    Cell::Ice => Cell::Block,
                    _ => Cell::Ice,
                };
                toggle_any(&mut board, other, random);
                board.toggle(square);
            }
            _ => match find(&board, Cell::Ice, random) {
                Some(ice) if random.below(4) == 0 => board.goal = ice,
                Some(ice) => board.stone = ice,
                None => {}
            },
        }
        board
    }
}

/// Scatters the stone, the goal and some blocks.
pub(super) fn scatter(width: u8, height: u8, blocks: u32, random: &mut Random) -> Board {
    let corner = Square { x: 0, y: 0 };
    let mut board = Board {
        width,
        height,
        stone: corner,
        goal: corner,
        rows: vec![0; height.into()].into(),
    };
    board.stone = any_square(&board, random);
    board.goal = board.stone;
    while board.goal == board.stone {
        board.goal = any_square(&board, random);
    }
    for _ in 0..blocks {
        toggle_any(&mut board, Cell::Ice, random);
    }
    board
}

/// Moves the stone back along a line, and a block to where it will stop the stone on its old
/// square. False if the line drawn does not allow that.
fn prolong(board: &mut Board, random: &mut Random) -> bool {
    let direction = Direction::ALL[random.below(4) as usize];
    let (mut stone, stopper) = (board.stone, board.stone.towards(direction));
    for _ in 0..=random.below(board.width.max(board.height).into()) / 2 {
        let behind = stone.towards(direction.opposite());
        if board.cell(behind) == Some(Cell::Ice) {
            stone = behind;
        }
    }
    let possible = stone != board.stone && board.cell(stopper) == Some(Cell::Ice);
    if possible {
        board.stone = stone;
        toggle_any(board, Cell::Block, random);
        board.toggle(stopper);
    }
    possible
}

fn any_square(board: &Board, random: &mut Random) -> Square {
    Square {
        x: random.below(board.width.into()) as u8,
        y: random.below(board.height.into()) as u8,
    }
}

/// A square that holds `cell`, unless those are too rare to come across.
fn find(board: &Board, cell: Cell, random: &mut Random) -> Option<Square> {
    (0..32)
        .map(|_| any_square(board, random))
        .find(|&square| board.cell(square) == Some(cell))
}

fn toggle_any(board: &mut Board, cell: Cell, random: &mut Random) {
    if let Some(square) = find(board, cell, random) {
        board.toggle(square);
    }
}
