//! What the third stage hands to the fourth.

use super::error::Place;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// The first digit of a number.
    Digit(u8),
    /// A further digit of the same number. Only the form can tell `10` from the cells 1 and 0.
    More(u8),
    /// A character of a picture, as the digit it stands for.
    Tile(u8),
    /// A comma, semicolon, bar or tab; or a `#` that began the line.
    Separator(char),
    Open,
    Close,
    /// Ends a row within a line, as `/` does.
    RowEnd,
    /// Stands on either side of a board in the one-line form.
    Edge,
    /// A word among data, by its first character that is no digit.
    Stray(char),
    /// A whole line that is not data.
    Prose(Prose),
    LineEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Prose {
    /// The first character that is no cell.
    pub stray: char,
    /// The width of a board in which this could be a row with a slip in it, or 0.
    pub could_be_row: u8,
    /// It reads like "Sample Output".
    pub heads_answers: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    pub place: Place,
}

impl Token {
    pub fn cell(&self) -> Option<u8> {
        match self.kind {
            Kind::Digit(value) | Kind::More(value) | Kind::Tile(value) => Some(value),
            _ => None,
        }
    }
}

/// Cuts tokens into words: a number with all its digits, or any other token alone.
pub(super) fn words(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|_, next| matches!(next.kind, Kind::More(_)))
}

/// The value of a word that is a number, saturating at the same value on every platform.
pub(super) fn number(word: &[Token]) -> Option<usize> {
    let mut value = 0_u32;
    for token in word {
        let (Kind::Digit(digit) | Kind::More(digit)) = token.kind else {
            return None;
        };
        value = value.saturating_mul(10).saturating_add(digit.into());
    }
    Some(value as usize)
}

/// The two numbers of a line that has nothing else but separators.
pub(super) fn pair(tokens: &[Token]) -> Option<(usize, usize)> {
    let mut numbers = words(tokens)
        .filter(|word| {
            !matches!(
                word,
                [Token {
                    kind: Kind::Separator(_) | Kind::LineEnd,
                    ..
                }]
            )
        })
        .map(number);
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// How many answers the tokens are, if they can all be answers: -1, or 1 to 99.
pub(super) fn answers(tokens: &[Token]) -> Option<usize> {
    let mut count = 0;
    for word in words(tokens) {
        match word[0].kind {
            Kind::Digit(1..) | Kind::Stray('-') if word.len() <= 2 => count += 1,
            Kind::Separator(_) | Kind::LineEnd => {}
            _ => return None,
        }
    }
    (count > 0).then_some(count)
}
