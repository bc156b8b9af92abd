//! Puts the account of a failure into words.

use curling_check::{Belief, Difference, Finding, Flaw, FlawKind, Mistake, Review, Truth};
use curling_core::{Board, Direction};

/// What is known of the wrong answers to a file of so many `boards`: the plain symptom first, then
/// the mistake. With no mistake to name, a clue if there is one, and the truth about the example.
pub fn wrong_answers(review: &Review, boards: usize, example: &Example) -> String {
    let wrong = review.differences().len();
    let mut count = format!("It got {wrong} of a file's {boards} boards wrong.");
    count.extend(review.symptom().map(|symptom| format!("\n{symptom}")));
    if let Finding::Named(mistake) = review.finding() {
        let belief = review.belief(example.run, example.wrong.index);
        let grounds = format!(
            "A program with this mistake gives all the same answers.{}",
            belief.as_ref().map(believed).unwrap_or_default()
        );
        return format!("{count}\n\n{}", accusation(mistake, &grounds));
    }
    let clue = review.clue().map(|clue| clue.paragraphs());
    let truth = Truth::new(example.board, example.wrong).paragraphs();
    format!(
        "{count}\n\nNo known mistake can be named.{}\n\nWhat really happens on {}:{}",
        indented(&clue.unwrap_or_default().join(" ")),
        example.name,
        indented(&truth.join(" ")),
    )
}

/// The wrong board that the report shows.
pub struct Example<'a> {
    pub name: String,
    /// Which of the review's runs has it.
    pub run: usize,
    pub board: &'a Board,
    pub wrong: &'a Difference,
}

pub fn no_limit() -> String {
    let grounds = "This board has few routes of up to ten throws, and a great many longer ones.";
    accusation(Mistake::NoLimit, grounds)
}

pub fn only_squares() -> String {
    let grounds = "The program is right on square boards, and fails on wide ones and on tall ones.";
    accusation(Mistake::Swapped, grounds)
}

/// Each sentence on a line of its own.
fn indented(text: &str) -> String {
    let sentences = text.split_inclusive(". ").map(str::trim_end);
    sentences
        .map(|sentence| format!("\n  {sentence}"))
        .collect()
}

fn accusation(mistake: Mistake, grounds: &str) -> String {
    format!(
        "The failure is consistent with: {}{}{}",
        mistake.name(),
        indented(mistake.explanation()),
        indented(grounds)
    )
}

fn believed(belief: &Belief) -> String {
    let route = letters(belief.route.iter().map(|slide| slide.direction));
    let sentence = match belief.flaw {
        Some(Flaw {
            number,
            kind: FlawKind::NeverMade,
            ..
        }) => {
            let instead = match belief.wins() {
                true => &format!("settles for {route}"),
                false => "finds no other",
            };
            format!("never makes throw {number} of the right route, and {instead}")
        }
        Some(_) if !belief.missing.is_empty() => format!(
            "believes in the route {route}, which needs a block gone that only another route breaks"
        ),
        Some(Flaw { number, .. }) => {
            format!("believes in the route {route}, whose throw {number} breaks the rules")
        }
        None if belief.wins() => format!("believes in the route {route}"),
        None => return String::new(),
    };
    format!(" Here such a program {sentence}.")
}

pub fn letters(route: impl Iterator<Item = Direction>) -> String {
    route.map(Direction::letter).collect()
}
