//! The line that is printed for a verdict.

use std::io::{self, Write};

use curling_core::Verdict;

pub fn write_plain(out: &mut impl Write, verdict: &Verdict, with_route: bool) -> io::Result<()> {
    match verdict {
        Verdict::Solved { route } if with_route => {
            let letters: String = route.iter().map(|direction| direction.letter()).collect();
            writeln!(out, "{} {letters}", route.len())
        }
        Verdict::Solved { route } => writeln!(out, "{}", route.len()),
        Verdict::NoneWithinLimit | Verdict::Impossible => out.write_all(b"-1\n"),
        Verdict::Unfinished { at_least } => writeln!(out, ">={at_least}"),
    }
}

/// Writes the same object as the JavaScript module's `Verdict`.
pub fn write_json(out: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    match verdict {
        Verdict::Solved { route } => {
            let names: Vec<&str> = route.iter().map(|direction| direction.name()).collect();
            writeln!(
                out,
                r#"{{"status":"solved","throws":{},"route":["{}"]}}"#,
                route.len(),
                names.join(r#"",""#)
            )
        }
        Verdict::NoneWithinLimit => writeln!(out, r#"{{"status":"none-within-limit"}}"#),
        Verdict::Impossible => writeln!(out, r#"{{"status":"impossible"}}"#),
        Verdict::Unfinished { at_least } => {
            writeln!(out, r#"{{"status":"unfinished","atLeast":{at_least}}}"#)
        }
    }
}
