//! How to tell the `width height` header of judge text.

use crate::Board;
use crate::text::cells::{has_digit, has_word, is_space};

/// So many cells after two numbers show that those are a header, if the board has as many.
const TELLING_CELLS: usize = 6;

/// Whether a line has the first header of a judge text, even a mistyped one.
pub fn starts_judge_text(text: &str) -> bool {
    header(text).is_some() || mistyped_header(text).is_some() || find_reflowed(text).is_some()
}

/// The width and the height, if the text is just two numbers.
pub fn header(text: &str) -> Option<(usize, usize)> {
    let [width, height] = two_items(text)?;
    Some((number(width)?, number(height)?))
}

/// The faulty item of a header with a letter in it, such as `2 l` or `2O 20`.
pub fn mistyped_header(text: &str) -> Option<&str> {
    let items = two_items(text)?;
    let is_short =
        |item: &&str| item.len() <= 2 && item.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_header = items.iter().all(is_short) && has_digit(text) && !has_word(text);
    items
        .into_iter()
        .find(|item| is_header && number(item).is_none())
}

/// The part of a line from where judge text that has lost its line ends starts. A label may lead it.
pub fn find_reflowed(text: &str) -> Option<&str> {
    let is_digit = |character: char| character.is_ascii_digit();
    text.match_indices(is_digit)
        .map(|(start, _)| text.split_at(start))
        .filter(|(label, _)| !label.trim_end().ends_with(is_digit))
        .map(|(_, rest)| rest)
        .filter(|rest| rest.trim_start_matches(is_digit).starts_with(is_space))
        .find(|rest| starts_with_board(rest).unwrap_or(false))
}

/// Whether a header comes first, and then cells.
fn starts_with_board(text: &str) -> Option<bool> {
    let mut items = spaced_items(text);
    let (width, height) = (number(items.next()?)?, number(items.next()?)?);
    let squares = is_size(width, height).then(|| width * height)?;
    let singles = items.take(squares).take_while(|item| item.len() == 1);
    let cells: Vec<&str> = singles
        .filter(|item| matches!(*item, "0" | "1" | "2" | "3"))
        .collect();
    if width > 3 || height > 3 {
        return Some(cells.len() >= squares.min(TELLING_CELLS));
    }
    // These could be a row of a grid. With a whole board, that would have a second start or goal.
    Some(cells.len() == squares && cells.contains(&"2") && cells.contains(&"3"))
}

pub fn is_size(width: usize, height: usize) -> bool {
    let sides = 1..=Board::MAX_SIDE;
    sides.contains(&width) && sides.contains(&height)
}

/// The value of an item of digits. Any that is too large counts as the largest.
pub fn number(item: &str) -> Option<usize> {
    let is_digits = !item.is_empty() && item.bytes().all(|digit| digit.is_ascii_digit());
    is_digits.then(|| item.parse().unwrap_or(usize::MAX))
}

/// The first item and what follows it. Only spaces part them: judge text has no commas.
pub fn split_item(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_space);
    (!text.is_empty()).then(|| text.split_at(text.find(is_space).unwrap_or(text.len())))
}

pub fn spaced_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|item| !item.is_empty())
}

fn two_items(text: &str) -> Option<[&str; 2]> {
    let mut items = spaced_items(text);
    let pair = [items.next()?, items.next()?];
    // In a spreadsheet, two tabs have a blank cell between them.
    (items.next().is_none() && !text.trim().contains("\t\t")).then_some(pair)
}
