//! One-line boards, and the prose around boards that have no header.

use crate::Cell;
use crate::text::cells::{
    SEPARATORS, has_digit, has_word, is_gap, is_mostly_cells, items, quote, single_cell,
};
use crate::text::clean::Line;
use crate::text::error::{ParseError, Result, TextFault};
use crate::text::lines::Place;
use crate::text::reader::Found;
use crate::text::rows::{Row, board_of};

/// Whether a line is words or one-line boards, rather than a row of cells.
pub fn is_prose(text: &str) -> bool {
    one_line_words(text).next().is_some() || has_word(text) && !is_mostly_cells(text)
}

/// Each word that is meant as a one-line board, and the board or its fault.
pub fn one_line_boards(line: &Line) -> impl Iterator<Item = (&str, Result<Found>)> {
    one_line_words(line.text()).map(|word| (word, one_line_board(line, word)))
}

fn one_line_words(text: &str) -> impl Iterator<Item = &str> {
    let is_boundary =
        |mark: char| is_gap(mark) || !mark.is_ascii() || ":=()[]{}<>!*".contains(mark);
    let words = text.split(is_boundary).map(without_punctuation);
    words.filter(|word| may_be_one_line_board(word))
}

/// Whether a word has a `/`, is not a date with its year, and is cells for the most part.
/// With a start and a goal, as in `2O/O3`, half is enough.
pub fn may_be_one_line_board(word: &str) -> bool {
    if !word.contains('/') || word.contains(is_gap) {
        return false;
    }
    let lengths: Vec<usize> = word.split('/').map(str::len).collect();
    let is_date = matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]);
    let has_both_pieces = word.contains('2') && word.contains('3') && !has_word(word);
    !is_date && (is_mostly_cells(word) || has_both_pieces)
}

fn one_line_board(line: &Line, word: &str) -> Result<Found> {
    let rows = word.split('/').map(|row| match row {
        "" => Err(TextFault::BadCharacter { text: "/".into() }.at(line.place_of(row))),
        _ => Row::touching(line, row),
    });
    board_of(&rows.collect::<Result<Vec<Row>>>()?, line.place_of(word))
}

/// Refuses prose that holds what may be a board of one row, or a board's row with its start or goal.
pub fn check_prose(line: &Line) -> Result {
    if let Some(word) = items(line.text()).find(|word| is_mistyped_row(word)) {
        return Err(ambiguous(word, line.place_of(word)));
    }
    refuse_run(line, |run| {
        // The year 2022 would have three starts, and 12 is too short to be taken for a row.
        let fits_a_board = run.count(Cell::Stone) <= 1 && run.count(Cell::Goal) <= 1;
        let shortest = if run.is_touching { 3 } else { 2 };
        run.is_one_line_board()
            || run.width() >= shortest && run.has_start_or_goal() && fits_a_board
    })
}

/// Such as `2O13`. The size `2x3` is too short to count.
fn is_mistyped_row(word: &str) -> bool {
    let has_letter = word.contains(|next: char| next.is_ascii_alphabetic());
    let is_one_word = word.len() > 3 && word.chars().all(|next| next.is_ascii_alphanumeric());
    is_one_word && has_letter && word.contains('2') && word.contains('3') && is_mostly_cells(word)
}

/// Refuses the prose next to a grid, if it may hold one of the grid's rows.
pub fn check_neighbour(line: &Line, width: usize) -> Result {
    // `foo,bar,1` and `nan 0 1` may be rows, but `Sample Input 1` is a heading.
    let text = line.text().trim_matches(is_gap);
    let fewest_cells = if text.contains(SEPARATORS) || text.contains('\t') {
        1
    } else {
        2
    };
    if items(text).count() == width && items(text).filter_map(single_cell).count() >= fewest_cells {
        return Err(ambiguous(text, line.place_of(text)));
    }
    // The digits may touch their label, as in `mine100`.
    let is_row = |digits: &&str| digits.len() == width && Row::touching(line, digits).is_ok();
    let mut numbers = text.split(|mark: char| !mark.is_ascii_digit());
    if let Some(digits) = numbers.find(is_row).filter(|_| !text.contains('/')) {
        return Err(ambiguous(digits, line.place_of(digits)));
    }
    refuse_run(line, |run| run.width() == width)
}

pub fn ambiguous(text: &str, place: Place) -> ParseError {
    TextFault::Ambiguous { text: quote(text) }.at(place)
}

fn refuse_run(line: &Line, is_doubtful: impl Fn(&Row) -> bool) -> Result {
    match runs(line).into_iter().find(is_doubtful) {
        Some(run) => Err(ambiguous(&run.quote, run.place())),
        None => Ok(()),
    }
}

/// Each word of touching cells, and each run of single cells with only gaps between them.
fn runs(line: &Line) -> Vec<Row> {
    let is_boundary = |mark: char| !mark.is_ascii_alphanumeric() && !".#/".contains(mark);
    let words = line
        .text()
        .split(is_boundary)
        .filter(|word| !word.is_empty() && !word.contains('/'));
    let (mut runs, mut end): (Vec<Row>, usize) = (Vec::new(), 0);
    for word in words.map(without_punctuation) {
        let Ok(row) = Row::parse(line, word) else {
            continue;
        };
        let range = line.range_of(word);
        let gap = &line.text()[end..range.start];
        match runs.last_mut() {
            Some(run) if gap.chars().all(is_gap) && are_single_cells(run, &row) => {
                run.cells.extend(row.cells);
                run.quote = quote(&format!("{}{gap}{word}", run.quote));
            }
            _ => runs.push(row),
        }
        end = range.end;
    }
    runs
}

fn are_single_cells(left: &Row, right: &Row) -> bool {
    !left.is_touching && !right.is_touching && left.is_picture == right.is_picture
}

/// A sentence's marks may touch digits. In a picture, a full stop is ice.
fn without_punctuation(word: &str) -> &str {
    word.trim_matches(|mark| matches!(mark, '?' | '_') || mark == '.' && has_digit(word))
}
