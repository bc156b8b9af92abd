//! Reads what a program printed, as strictly as a judge but for blank lines and spaces.

use std::fmt;

/// Why an output cannot be compared with the right answers. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are what the message names")]
pub enum OutputError {
    /// A line is not a whole number.
    StrayText { line: usize, text: String },
    /// A line holds several numbers.
    SharedLine { line: usize, text: String },
    /// There is no output at all.
    Nothing,
    /// There are fewer answers than boards.
    TooFew { answers: usize, boards: usize },
    /// There are more answers than boards.
    TooMany { answers: usize, boards: usize },
}

/// Reads one answer for each of `boards` boards.
///
/// ```
/// use curling_check::{OutputError, read_output};
///
/// assert_eq!(read_output("4\r\n-1\r\n", 2), Ok(vec![4, -1]));
/// assert_eq!(read_output("4\n", 2), Err(OutputError::TooFew { answers: 1, boards: 2 }));
/// ```
pub fn read_output(output: &str, boards: usize) -> Result<Vec<i64>, OutputError> {
    let mut numbers = Vec::new();
    for (line, text) in (1..).zip(output.trim_start_matches('\u{feff}').lines()) {
        let text = text.trim();
        match number(text) {
            Some(number) => numbers.push(number),
            None if text.is_empty() => {}
            None if text.split_whitespace().all(|word| number(word).is_some()) => {
                return Err(OutputError::SharedLine {
                    line,
                    text: excerpt(text),
                });
            }
            None => {
                return Err(OutputError::StrayText {
                    line,
                    text: excerpt(text),
                });
            }
        }
    }
    match numbers.len() {
        0 if boards > 0 => Err(OutputError::Nothing),
        answers if answers < boards => Err(OutputError::TooFew { answers, boards }),
        answers if answers > boards => Err(OutputError::TooMany { answers, boards }),
        _ => Ok(numbers),
    }
}

/// A judge compares text, so `+4` and `04` are not 4.
pub(crate) fn number(text: &str) -> Option<i64> {
    let is_padded = text != "0" && text.trim_start_matches('-').starts_with(['0', '+']);
    text.parse().ok().filter(|_| !is_padded)
}

/// Short, and safe to show on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|letter| match letter {
        '\t' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    });
    let mut excerpt: String = letters.by_ref().take(60).collect();
    excerpt.extend(letters.next().map(|_| '…'));
    excerpt
}

impl fmt::Display for OutputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StrayText { line, text } => write!(
                f,
                "stray text on line {line}: \"{text}\". Print only the answers, with no prompt, label or debugging output"
            ),
            Self::SharedLine { line, text } => {
                write!(
                    f,
                    "several numbers on line {line}: \"{text}\". Print each answer on a line of its own"
                )
            }
            Self::Nothing => f.write_str(
                "nothing was printed. If a freopen for your own tests is still there, take it out: \
                 the program must read standard input and print to standard output",
            ),
            Self::TooFew { answers, boards } => write!(
                f,
                "too few lines: {answers} printed, {boards} expected. Read boards until \"0 0\", and print a line for each, -1 included"
            ),
            Self::TooMany { answers, boards } => write!(
                f,
                "too many lines: {answers} printed, {boards} expected. Print one line for each board, and none for the closing \"0 0\""
            ),
        }
    }
}

impl std::error::Error for OutputError {}
