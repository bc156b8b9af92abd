//! Stage 3: tells prose from data, and cuts data into tokens.
//!
//! Prose is skipped, so a line that may be a row with a slip in it must count as data.

use super::decode::{BREAK, INVISIBLE, Line};
use super::error::{Cause, Place, Result};
use super::strip::{self, first_mark, from, is_letter, is_quote, is_space, run, tile};
use super::token::{Kind, Prose, Token, answers};

/// Words of a heading over answers: in UTF-8, then in GBK, Big5, Shift-JIS, EUC-JP and EUC-KR.
const OUTPUT_WORDS: [&[u8]; 13] = [
    b"output",
    b"answer",
    b"expect",
    "输出".as_bytes(),
    "輸出".as_bytes(),
    "答案".as_bytes(),
    "出力".as_bytes(),
    "출력".as_bytes(),
    b"\xCA\xE4\xB3\xF6",
    b"\xBF\xE9\xA5\x58",
    b"\x8F\x6F\x97\xCD",
    b"\xBD\xD0\xCE\xCF",
    b"\xC3\xE2\xB7\xC2",
];

/// Fills `tokens` from a line. A break within it, or a label before an array, starts a new line
/// of tokens.
pub(super) fn recognise(line: &mut Line, tokens: &mut Vec<Token>) -> Result {
    let text = &mut line.characters[..];
    if let Some(at) = text
        .iter()
        .position(|&character| character < '\t' || ('\u{E}'..' ').contains(&character))
    {
        return Err(line.place.right(at).error(Cause::NotText));
    }
    strip::escapes(text);
    let is_link = strip::links(text);
    strip::tags(text);

    tokens.clear();
    let mut lexer = Lexer {
        tokens,
        place: line.place,
        bytes: &line.bytes,
        names_output: None,
        is_link,
    };
    let length = text.len();
    for part in text.split_mut(|&character| character == BREAK) {
        // A break at the end of a line adds no blank line.
        if !(part.len() < length
            && first_mark(part).is_none()
            && lexer.place.column - line.place.column + part.len() == length)
        {
            lexer.part(part);
        }
        lexer.place = lexer.place.right(1);
    }
    if line.is_cut && !matches!(text, [.., BREAK]) {
        tokens.pop_if(|token| token.kind == Kind::LineEnd);
    }
    Ok(())
}

struct Lexer<'a> {
    tokens: &'a mut Vec<Token>,
    /// Where the text that is being looked at starts.
    place: Place,
    bytes: &'a [u8],
    /// Whether the line has one of [`OUTPUT_WORDS`]; found out when first needed.
    names_output: Option<bool>,
    is_link: bool,
}

/// What the words of a line are.
#[derive(Default)]
struct Tally {
    /// Words that are one cell.
    cells: usize,
    /// Words that are neither numbers nor boards in the one-line form.
    strays: usize,
}

impl Lexer<'_> {
    fn push(&mut self, kind: Kind, at: usize) {
        self.tokens.push(Token {
            kind,
            place: self.place.right(at),
        });
    }

    fn part(&mut self, text: &mut [char]) {
        let has_hash = strip::marks(text);
        let is_code = is_statement(text);
        let mut rest = &text[..];
        loop {
            let length = if is_code {
                rest.len()
            } else {
                array_boundary(rest)
            };
            let (text, after) = rest.split_at_checked(length).unwrap_or((rest, &[]));
            let start = self.tokens.len();
            if has_hash {
                self.push(Kind::Separator('#'), 0);
            }
            let tally = self.lex(text, false);
            if is_code || tally.strays > 0 && !self.is_data(text, &tally, start) {
                self.tokens.truncate(start);
                self.prose(text);
                self.lex(text, true);
            }
            self.push(Kind::LineEnd, text.len());
            self.place = self.place.right(text.len());
            rest = after;
            if rest.is_empty() {
                return;
            }
        }
    }

    /// Whether a line that has stray words is data all the same. Its tokens begin at `start`.
    fn is_data(&mut self, text: &[char], tally: &Tally, start: usize) -> bool {
        let tokens = self.tokens.get(start..).unwrap_or_default();
        let label = tokens
            .iter()
            .take_while(|token| matches!(token.kind, Kind::Stray(_) | Kind::Separator(_)))
            .count();
        let is_answers = answers(tokens).is_some()
            && text.iter().all(|&character| !is_letter(character))
            && text.contains(&'1');
        let is_labelled_answers = answers(tokens.get(label..).unwrap_or_default()).is_some();
        let (cells, others) = count_cells(text);
        let is_row_with_slip = cells >= 3 && others == 1 && tally.cells == 0 && tally.strays == 1;
        is_answers
            || is_row_with_slip
            || tally.cells > tally.strays && !(is_labelled_answers && self.names_output())
    }

    fn prose(&mut self, text: &[char]) {
        let (cells, others) = count_cells(text);
        let is_picture = text.contains(&'.') && !text.iter().any(char::is_ascii_digit);
        let at = run(
            text,
            if is_picture {
                |character| is_gap(character) || tile(character).is_some()
            } else {
                |character| is_gap(character) || character.is_ascii_digit()
            },
        );
        // "Output: 2" carries its answer, and heads no more.
        let has_answer = matches!(
            first_mark(from(text, 1 + run(text, |character| character != ':'))),
            Some('0'..='9' | '-')
        );
        let prose = Prose {
            stray: text.get(at).copied().unwrap_or(' '),
            could_be_row: if cells >= others {
                (cells + others).min(255) as u8
            } else {
                0
            },
            heads_answers: !has_answer && self.names_output(),
        };
        self.push(Kind::Prose(prose), at);
        self.push(Kind::LineEnd, at);
    }

    fn names_output(&mut self) -> bool {
        let has = |word: &&[u8]| {
            self.bytes
                .windows(word.len())
                .any(|window| window.eq_ignore_ascii_case(word))
        };
        *self
            .names_output
            .get_or_insert_with(|| OUTPUT_WORDS.iter().any(has))
    }

    /// Pushes the tokens of a line; or, of prose, only those of the one-line boards that it quotes.
    fn lex(&mut self, text: &[char], is_prose: bool) -> Tally {
        let is_picture = text
            .iter()
            .all(|&character| is_gap(character) || character == '/' || tile(character).is_some());
        let mut tally = Tally::default();
        let mut in_array = false;
        let mut at = 0;
        while let rest @ [first, ..] = from(text, at) {
            let length = if is_gap(*first) {
                0
            } else {
                run(rest, |character| {
                    character == INVISIBLE || !is_gap(character)
                })
            };
            let (word, after) = rest.split_at_checked(length).unwrap_or_default();
            match first {
                _ if is_prose && is_quoted_board(word, first_mark(after).is_none()) => {
                    self.one_line(word, at, false)
                }
                _ if is_prose => {}
                ',' | ';' | '|' | '\t' => self.push(Kind::Separator(*first), at),
                ']' | '}' => self.push(Kind::Close, at),
                '[' | '{' => {
                    in_array = true;
                    self.push(Kind::Open, at);
                }
                _ if length == 0 => {}
                _ => {
                    self.word(word, at, is_picture, &mut tally);
                    // An array of strings has a row in each.
                    if in_array && length > 1 && after.first().is_some_and(|&next| is_quote(next)) {
                        self.push(Kind::RowEnd, at);
                    }
                }
            }
            at += length.max(1);
        }
        tally
    }

    fn word(&mut self, word: &[char], at: usize, is_picture: bool, tally: &mut Tally) {
        let stray = word
            .iter()
            .position(|&character| !character.is_ascii_digit() && character != INVISIBLE);
        tally.cells += usize::from(matches!(word, ['0'..='3' | '.' | '#']));
        let is_one_line = || {
            let (cells, others) = count_cells(word);
            word.contains(&'/')
                && (is_picture && word.iter().any(|&character| character != '/')
                    || cells > 2 * others)
        };
        match stray {
            _ if self.is_link => self.one_line(word, at, is_picture),
            None => self.cells(word, at, false),
            Some(_) if is_one_line() => self.one_line(word, at, is_picture),
            Some(_) if is_picture && word != ['/'] => self.cells(word, at, true),
            Some(index) => {
                tally.strays += usize::from(!matches!(word, ['.' | '#']));
                self.push(Kind::Stray(word[index]), at + index);
            }
        }
    }

    fn one_line(&mut self, word: &[char], at: usize, is_picture: bool) {
        self.push(Kind::Edge, at);
        self.cells(word, at, is_picture);
        self.push(Kind::Edge, at + word.len());
    }

    fn cells(&mut self, word: &[char], at: usize, is_picture: bool) {
        let mut in_row = false;
        for (index, &character) in word.iter().enumerate() {
            let kind = match (character, tile(character)) {
                (INVISIBLE, _) => continue,
                ('0'..='9', _) if in_row => Kind::More(character as u8 - b'0'),
                ('0'..='9', _) => Kind::Digit(character as u8 - b'0'),
                ('/', _) if in_row && first_mark(from(word, index + 1)).is_some() => Kind::RowEnd,
                (_, Some(value)) if is_picture => Kind::Tile(value),
                _ => Kind::Stray(character),
            };
            in_row = kind != Kind::RowEnd;
            self.push(kind, at + index);
        }
    }
}

/// What stands between words.
fn is_gap(character: char) -> bool {
    is_space(character)
        || is_quote(character)
        || matches!(character, ',' | ';' | '|' | '[' | ']' | '{' | '}')
}

/// How many characters could be cells of one row, and how many could not.
fn count_cells(text: &[char]) -> (usize, usize) {
    let (mut digits, mut tiles, mut all) = (0, 0, 0);
    for &character in text {
        digits += usize::from(matches!(character, '0'..='3'));
        tiles += usize::from(matches!(character, '.' | '#' | 'S' | 'G'));
        all += usize::from(!is_gap(character) && character != '/');
    }
    let cells = digits.max(tiles);
    (cells, all - cells)
}

/// Whether a word of prose is a board in the one-line form, rather than a date or a fraction.
fn is_quoted_board(word: &[char], is_last: bool) -> bool {
    let row = |start: usize| run(from(word, start), |character| character.is_ascii_digit());
    let width = row(0);
    let (cells, others) = count_cells(word);
    let is_small_board = is_last
        && others == 0
        && cells >= 4
        && row(width + 1) == width
        && (word.len() + 1).is_multiple_of(width + 1);
    word.get(width) == Some(&'/')
        && has_start_or_goal(word)
        && (width >= 3 && row(width + 1) >= 3 && cells > 2 * others || is_small_board)
}

fn has_start_or_goal(text: &[char]) -> bool {
    text.iter()
        .any(|character| matches!(character, '2' | '3' | 'S' | 's'))
}

/// Whether this is a line of a program that sets something other than a board, such as
/// `int dx[] = {0, 1, 0, -1};`.
fn is_statement(text: &[char]) -> bool {
    let value = from(text, run(text, |character| character != '='));
    text.iter().rfind(|&&character| !is_space(character)) == Some(&';')
        && !value.is_empty()
        && !has_start_or_goal(value)
}

/// Where words give way to an array, as in `int a[2][2] = {{`, or an array to words. Without
/// such a place, the length of the text.
fn array_boundary(text: &[char]) -> usize {
    let mut has_words = false;
    let mut array_end = None;
    for (at, &character) in text.iter().enumerate() {
        match character {
            '[' | '{' if has_words && opens_array(from(text, at + 1)) => return at,
            ']' | '}' if !has_words => array_end = Some(at + 1),
            '0'..='9' | '[' | '{' => array_end = None,
            _ if is_gap(character) || character == '/' || tile(character).is_some() => {}
            _ => match array_end {
                Some(end) => return end,
                None => has_words = true,
            },
        }
    }
    text.len()
}

/// Whether a bracket before this text starts rows, not a size or an index.
fn opens_array(after: &[char]) -> bool {
    match from(after, run(after, is_space)) {
        [] | ['[' | '{', ..] => true,
        [quote, cell, ..] => is_quote(*quote) && matches!(cell, '0'..='3' | '.' | '#' | 'S' | 'G'),
        _ => false,
    }
}
