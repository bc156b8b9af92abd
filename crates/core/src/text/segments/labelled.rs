//! Finds boards in the one-line form that share their line with words, as in `Board 1: 201/003`.
//!
//! `203` is a board in `Easy: 203`, but `2013` is a year in `since 2013`. Where the label does not
//! tell, the word waits, and is read only if another word in the same list is.

use super::{Kind::*, lookalike::*, *};

/// A list of so many words that could be boards is boards.
const LONGEST_DOUBT: usize = 16;
/// The marks of a label that ends in a plain word or number, and of one that begins with "Board".
const WORD: char = 'a';
const BOARD: char = 'b';

/// Lines whose labels end in the same mark, such as a colon, with no data between them.
#[derive(Default)]
pub struct List {
    mark: char,
    has_board: bool,
    waiting: Vec<Segment>,
}

impl List {
    /// Adds a segment to `segments`, and after it any boards that it shows to be boards.
    pub fn add(&mut self, segment: Segment, segments: &mut Vec<Segment>) {
        segments.push(segment.clone());
        let (text, is_prose, mut is_first) = (&segment.text[..], segment.is_prose(), true);
        let weighed = |(start, word)| Some((start, word, weigh(text, start, word)?));
        let candidates = words(text).take_while(|_| is_prose).map(trim);
        for (start, word, kind) in candidates.filter_map(weighed) {
            let mark = match before(text, start, !SPACE) {
                ',' if !is_first => self.mark,
                ':' if is_at(text, 0, "board") => BOARD,
                mark if is(mark, QUOTE) && start + word.len() == text.len() => BREAK,
                mark if is(mark, LETTER | START | GOAL | DIGIT) => WORD,
                mark => mark,
            };
            if mark != self.mark {
                *self = Self::default();
            }
            (self.mark, is_first) = (mark, false);
            let mut board = Segment::new(word, segment.place.right(start));
            board.kind = if kind == Prose { LikelyBoard } else { kind };
            board.has_hash = segment.has_hash;
            self.waiting.push(board);
            self.has_board |= kind != Prose || self.waiting.len() == LONGEST_DOUBT;
            if self.has_board {
                segments.append(&mut self.waiting);
            }
        }
        if segment.is_data() || is_prose && is_first && self.mark == WORD {
            *self = Self::default();
        }
    }
}

/// What a word is by itself, if it could be a board at all. As prose, it waits for its list.
fn weigh(text: &[char], start: usize, word: &[char]) -> Option<Kind> {
    let label = slice(text, start.saturating_sub(60)..start);
    let after = skip(text, word_end(text, start), SPACE);
    let is_named = is_at(label, 0, "board") && label.len() <= 13 && has(label, DIGIT);
    let is_most = count(word, CELL_DIGIT) >= 3 && has(word, PIECE) || is_whole_board(word);
    let is_dated = || contains(label, "year") || contains(label, "copyright");
    let is_year = word.len() == 4 && (is_dated() || matches!(label, [.., ' ', 'i', 'n', ' ']));
    let has_unit = is_at(text, after, "ms") || is_at(text, after, "kb");
    let is_measure = matches!(word, [.., 'K'] | ['0'..='9', '.', ..] | [_, _, 'x', _, _]);
    let is_score_or_date = is_at(word, 2, "/100") || count(word, SLASH) == 2 && word.len() >= 8;
    // Beside a row `001` that is numbered, quoted or first on its line, `203` is no whole board.
    let is_quoted = is(before(text, start, !0), QUOTE) && before(text, start, !GAP) != ':';
    let is_row = word.len() > 2 && has_only(word, ZERO_ONE | DOT | HASH);
    match by_label(label, word, at(text, after)) {
        _ if has_rows(label, word, next_mark(text, start + word.len())) => Some(Boards),
        _ if is_named && is_most && after == text.len() => Some(Boards),
        _ if is_year || has_unit => None,
        kind if is_whole_board(word) => Some(kind),
        Boards if is_row || is_near(word, 3) => Some(Prose),
        LikelyBoard if is_near(word, 3) && !is_measure && !is_score_or_date => Some(Prose),
        _ => (is_row && (is_quoted || !has(label, !SPACE))).then_some(Prose),
    }
}

/// What the end of its label and the `next` mark make of a word.
fn by_label(label: &[char], word: &[char], next: char) -> Kind {
    let end = last(label, !SPACE);
    let back = |count| at(label, end.wrapping_sub(count));
    let is_numbered = is(back(1), DIGIT) && !is(back(3), DIGIT);
    let names_board = is_numbered || contains(slice(label, end.saturating_sub(7)..end), "board");
    match at(label, end) {
        // A sentence or a program goes on, as in `Memory: 132 KB`.
        _ if count(word, !SLASH) < 3 || is(next, LETTER | PIECE | DIGIT | SEPARATOR) => Prose,
        // A blog's archive lists years.
        '-' | ':' if word.len() == 4 && is_at(word, 0, "20") => LikelyBoard,
        '-' if next == BREAK && !has(label, LETTER | DIGIT) => Boards,
        ':' | '=' | '.' | ')' if names_board => Boards,
        // In JSON, `"id": 123` is a number, and `["203"` may be one row of several.
        mark if is(back(1), QUOTE) || is(mark, QUOTE) && has(label, OPEN) => Prose,
        '(' | '=' | '*' if has(word, SLASH) && word.len() > 6 => LikelyBoard,
        ':' | '-' | '–' | '—' | '>' | '→' | ')' | '"' | '\'' | '`' | BREAK => LikelyBoard,
        _ if before(label, label.len(), !NO_WIDTH) == '\t' => LikelyBoard,
        // `Easy 20003` and `Board one is 203` are hardly boards by chance, as `Room 203` is.
        'A'..='Z' | 'a'..='z' if find(word, 0, "/") > 4 || contains(label, "board ") => LikelyBoard,
        _ => Prose,
    }
}
