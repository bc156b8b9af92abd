//! Chooses the form, once, from the first lines of data.

use crate::Board;
use crate::text::token::{Kind, Token, number, pair, words};

/// The choice is forced at this many tokens. The top of any board fits.
const LONGEST_PREFIX: usize = 3 * Board::MAX_SIDE * Board::MAX_SIDE;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    /// No header: a grid, an array, the one-line form or a link.
    #[default]
    Grid,
    /// A header, then a row to a line.
    Judge,
    /// Judge text whose line ends mean nothing.
    Reflowed,
}

#[derive(Clone, Copy, Default)]
pub struct Form {
    pub layout: Layout,
    pub is_picture: bool,
}

/// The form that `prefix` begins, or `None` if it takes more lines to tell.
pub fn choose(prefix: &[Token], is_all: bool) -> Option<Form> {
    let is_all = is_all || prefix.len() > LONGEST_PREFIX;
    let undecided = |layout| {
        is_all.then_some(Form {
            layout,
            is_picture: false,
        })
    };
    let Some((line, onward)) = first_data(prefix, true) else {
        return undecided(Layout::Grid);
    };
    let has = |test: fn(Kind) -> bool| line.iter().any(|token| test(token.kind));
    let has_punctuation = has(|kind| matches!(kind, Kind::Separator(',' | ';' | '|')));

    if let Some((width, height)) = pair(line)
        && (!has_punctuation || starts_with_header(onward, is_all)?)
    {
        let is_size = width.min(height) > 0 && width.max(height) <= Board::MAX_SIDE;
        return match first_data(onward.get(line.len()..)?, false) {
            None if is_size => undecided(Layout::Judge),
            rows => Some(Form {
                layout: Layout::Judge,
                is_picture: rows.is_some_and(|(row, _)| is_picture(row)),
            }),
        };
    }
    let may_be_reflowed = !has_punctuation
        && !has(|kind| matches!(kind, Kind::Open | Kind::Edge))
        && words(line).filter_map(number).count() > 2;
    let layout = if may_be_reflowed && starts_with_header(onward, is_all)? {
        Layout::Reflowed
    } else {
        Layout::Grid
    };
    Some(Form {
        layout,
        is_picture: is_picture(line),
    })
}

/// The first line that is surely data, and all the tokens from its start.
fn first_data(mut tokens: &[Token], skips_numbering: bool) -> Option<(&[Token], &[Token])> {
    loop {
        let line = tokens
            .split_inclusive(|token| token.kind == Kind::LineEnd)
            .next()?;
        if !(is_hashes_or_nothing(line) || skips_numbering && is_numbering(line)) {
            return Some((line, tokens));
        }
        tokens = tokens.get(line.len()..)?;
    }
}

/// Whether the first two numbers are a size rather than cells.
///
/// No text is both. A size has a number over 1, so read as cells it would be a bad value, or a
/// second start or goal beside those of the board that it heads.
fn starts_with_header(tokens: &[Token], is_all: bool) -> Option<bool> {
    let gap = tokens.windows(2).position(|pair| {
        pair[0].kind == Kind::LineEnd && matches!(pair[1].kind, Kind::LineEnd | Kind::Prose(_))
    });
    let tokens = tokens.get(..gap.unwrap_or(tokens.len()))?;
    let mut numbers = words(tokens).filter(|word| number(word).is_some());
    let (width, height) = (number(numbers.next()?)?, number(numbers.next()?)?);
    if width.min(height) == 0 || width.max(height) > 3 {
        return Some(width.min(height) > 0);
    }
    let (mut cells, mut seen) = (0, 0);
    for token in numbers.flatten().take(width * height) {
        cells += 1;
        seen |= 1 << token.cell()?;
    }
    (cells == width * height || gap.is_some() || is_all).then_some(seen & 0b1100 == 0b1100)
}

fn is_picture(line: &[Token]) -> bool {
    line.iter().any(|token| matches!(token.kind, Kind::Tile(_)))
}

/// A line of `#` is a wall in a picture, and among digits an empty comment.
pub fn is_hashes_or_nothing(line: &[Token]) -> bool {
    line.iter()
        .all(|token| token.cell().is_none() || token.kind == Kind::Tile(1))
}

/// Whether a line is like `# 1` or `[1]`: between boards that have headers, that is a heading.
pub fn is_numbering(line: &[Token]) -> bool {
    let mut numbers = words(line).filter(|word| number(word).is_some());
    matches!(
        line,
        [
            Token {
                kind: Kind::Separator('#') | Kind::Open,
                ..
            },
            ..
        ]
    ) && matches!((numbers.next(), numbers.next()), (Some([_] | [_, _]), None))
}
