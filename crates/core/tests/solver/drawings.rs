//! Seeded boards of the kinds that people draw. These are much harder to settle than random ones.

use curling_core::{Board, Cell};

use crate::dice::Dice;

/// A maze, rings, a thick border or a few thick strokes, with the stone and the goal anywhere.
pub fn drawing(dice: &mut Dice, side: usize) -> Board {
    let paint = |is_block: &dyn Fn(usize, usize) -> bool| {
        let cell = |at| {
            if is_block(at % side, at / side) {
                Cell::Block
            } else {
                Cell::Ice
            }
        };
        (0..side * side).map(cell).collect::<Vec<_>>()
    };
    let from_edge = |x: usize, y: usize| x.min(y).min(side - 1 - x).min(side - 1 - y);
    let thickness = dice.roll(2..=side / 4);
    let mut cells = match dice.roll(0..=3) {
        0 => maze(dice, side),
        1 => paint(&|x, y| from_edge(x, y) % (2 + thickness % 3) == 0),
        2 => paint(&|x, y| from_edge(x, y) < thickness),
        _ => {
            let strokes: Vec<_> = (0..side / 2).map(|_| stroke(dice, side)).collect();
            paint(&|x, y| {
                strokes
                    .iter()
                    .any(|[xs, ys]| xs.contains(&x) && ys.contains(&y))
            })
        }
    };
    let (stone, squares) = (dice.roll(0..=side * side - 1), side * side);
    cells[stone] = Cell::Stone;
    cells[(stone + dice.roll(1..=squares - 1)) % squares] = Cell::Goal;
    Board::new(side, side, &cells).unwrap()
}

/// The columns and rows of a level or upright bar.
fn stroke(dice: &mut Dice, side: usize) -> [std::ops::Range<usize>; 2] {
    let mut sides = [3, dice.roll(3..=side / 2)];
    sides.rotate_left(dice.roll(0..=1));
    sides.map(|length| {
        let start = dice.roll(0..=side - length);
        start..start + length
    })
}

/// Rooms at odd columns and rows, joined by a random walk that backs out of dead ends.
pub fn maze(dice: &mut Dice, side: usize) -> Vec<Cell> {
    let mut cells = vec![Cell::Block; side * side];
    let mut path = vec![side + 1];
    while let Some(&room) = path.last() {
        cells[room] = Cell::Ice;
        let (x, y) = (room % side, room / side);
        let next_door = [
            (y > 1).then(|| room - 2 * side),
            (y + 3 < side).then(|| room + 2 * side),
            (x > 1).then(|| room - 2),
            (x + 3 < side).then(|| room + 2),
        ];
        let closed = |next: &usize| cells[*next] == Cell::Block;
        let closed: Vec<_> = next_door.into_iter().flatten().filter(closed).collect();
        if closed.is_empty() {
            path.pop();
        } else {
            let next = closed[dice.roll(0..=closed.len() - 1)];
            cells[(room + next) / 2] = Cell::Ice;
            path.push(next);
        }
    }
    cells
}
