//! The line that is printed for a verdict.

use std::io::{self, Write};

use curling_core::{Direction, Report, Verdict};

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
pub fn write_json(
    out: &mut impl Write,
    verdict: &Verdict,
    best_route: Option<&[Direction]>,
) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Report::new(verdict, best_route))?;
    writeln!(out)
}

#[test]
fn an_unfinished_verdict_has_a_route_only_if_one_was_found() {
    let line = |route| {
        let mut out = Vec::new();
        write_json(&mut out, &Verdict::Unfinished { at_least: 1 }, route).unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(line(None).trim(), r#"{"status":"unfinished","atLeast":1}"#);
    assert_eq!(
        line(Some(&[Direction::Up, Direction::Left])).trim(),
        r#"{"status":"unfinished","atLeast":1,"route":["up","left"]}"#
    );
}
