//! Puts the account of a failure into words.

use curling_check::{Belief, Mistake};
use curling_core::Direction;

use super::explain::{Account, Grounds};

pub fn tell(account: &Account) -> Option<String> {
    match account {
        Account::Mistake(mistake, grounds) => Some(accusation(*mistake, grounds)),
        Account::Clue {
            clue,
            boards,
            wrong,
        } => Some(format!(
            "No known mistake can be named. It got {wrong} of a file's {boards} boards wrong.{}",
            String::from_iter(clue.paragraphs().iter().map(|text| indented(text)))
        )),
        Account::None => None,
    }
}

/// Each sentence on a line of its own.
fn indented(text: &str) -> String {
    format!("\n  {}", text.replace(". ", ".\n  "))
}

fn accusation(mistake: Mistake, grounds: &Grounds) -> String {
    let grounds = match grounds {
        Grounds::Answers(boards, belief) => {
            let belief = belief.as_ref().map(believed).unwrap_or_default();
            &format!(
                "A program with this mistake gives the same answers here and on a file of {boards} boards.{belief}"
            )
        }
        Grounds::OnlySquares => {
            "The program is right on square boards, and fails on wide ones and on tall ones."
        }
        Grounds::Explodes => {
            "This board has few routes of up to ten throws, and a great many longer ones."
        }
    };
    format!(
        "The failure is consistent with: {}{}{}",
        mistake.name(),
        indented(mistake.explanation()),
        indented(grounds)
    )
}

fn believed(belief: &Belief) -> String {
    let route = letters(belief.route.iter().map(|slide| slide.direction));
    let missed = belief.stuck_after.as_ref().map(Vec::len);
    let sentence = match (belief.illegal, missed, route.is_empty()) {
        (Some(_), ..) if !belief.missing.is_empty() => {
            format!(
                "believes in the route {route}, which needs a block gone that only another route breaks"
            )
        }
        (Some(throw), ..) => format!(
            "believes in the route {route}, whose throw {} breaks the rules",
            throw + 1
        ),
        (None, Some(throw), true) => format!(
            "never makes throw {} of the right route, and finds no other",
            throw + 1
        ),
        (None, Some(throw), false) => format!(
            "never makes throw {} of the right route, and settles for {route}",
            throw + 1
        ),
        (None, None, false) => format!("believes in the route {route}"),
        (None, None, true) => return String::new(),
    };
    format!(" Here such a program {sentence}.")
}

pub fn letters(route: impl Iterator<Item = Direction>) -> String {
    route.map(Direction::letter).collect()
}
