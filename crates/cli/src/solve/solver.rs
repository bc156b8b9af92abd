//! Runs the search in slices, with a clock and a progress line between them.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use curling_core::{Board, Search, Verdict};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::{Args, answer};

/// Positions between looks at the clock. Most boards are settled in their first slice.
const SLICE: u64 = 10_000;
/// Boards between looks at the clock, when each is settled in its first slice.
const BATCH: u64 = 256;
const REFRESH: Duration = Duration::from_millis(100);
const PROGRESS_AFTER: Duration = Duration::from_secs(1);

pub struct Solver<'a> {
    args: &'a Args,
    /// Answers that are not printed yet.
    out: Vec<u8>,
    boards: u64,
    all_settled: bool,
    /// Time spent on work, not on waiting for input, up to `refreshed`.
    busy: Duration,
    /// `None` while waiting for input.
    refreshed: Option<Instant>,
    progress: Option<ProgressBar>,
}

impl<'a> Solver<'a> {
    pub fn new(args: &'a Args) -> Self {
        Self {
            args,
            out: Vec::new(),
            boards: 0,
            all_settled: true,
            busy: Duration::ZERO,
            refreshed: None,
            progress: None,
        }
    }

    pub fn all_settled(&self) -> bool {
        self.all_settled
    }

    pub fn answer(&mut self, board: &Board) -> io::Result<()> {
        self.boards += 1;
        if self.refreshed.is_none() || self.boards.is_multiple_of(BATCH) {
            self.refresh(String::new)?;
        }
        let mut search = Search::new(board, self.args.limit);
        let verdict = self.finish(&mut search)?;
        self.all_settled &= !matches!(verdict, Verdict::Unfinished { .. });
        if self.args.json {
            answer::write_json(&mut self.out, &verdict, search.best_route())
        } else {
            answer::write_plain(&mut self.out, &verdict, self.args.route)
        }
    }

    /// Gives out the answers so far. Someone who types boards waits afresh for each.
    pub fn pause(&mut self, is_typed: bool) -> io::Result<()> {
        self.busy += self
            .refreshed
            .take()
            .map_or(Duration::ZERO, |since| since.elapsed());
        self.show(String::new)?;
        if is_typed {
            self.busy = Duration::ZERO;
            self.progress = None;
        }
        Ok(())
    }

    /// Searches until the board is settled or its time is up.
    fn finish(&mut self, search: &mut Search) -> io::Result<Verdict> {
        let began = self.args.timeout.map(|timeout| (Instant::now(), timeout));
        loop {
            let verdict = search.advance(SLICE);
            let Verdict::Unfinished { at_least } = verdict else {
                return Ok(verdict);
            };
            if began.is_some_and(|(began, timeout)| began.elapsed() >= timeout) {
                return Ok(verdict);
            }
            self.refresh(|| {
                format!(
                    ": at least {at_least} throws, {} positions tried",
                    HumanCount(search.positions())
                )
            })?;
        }
    }

    fn refresh(&mut self, detail: impl FnOnce() -> String) -> io::Result<()> {
        let since = self.refreshed.get_or_insert_with(Instant::now).elapsed();
        if since < REFRESH {
            return Ok(());
        }
        self.busy += since;
        self.refreshed = Some(Instant::now());
        self.show(detail)
    }

    /// Prints the answers, and keeps the progress line below them.
    fn show(&mut self, detail: impl FnOnce() -> String) -> io::Result<()> {
        if self.progress.is_none() && self.busy >= PROGRESS_AFTER && io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}")
                .unwrap_or_else(|_| ProgressStyle::default_spinner());
            self.progress = Some(ProgressBar::new_spinner().with_style(style));
        }
        let print = || io::stdout().write_all(&self.out);
        let printed = match &self.progress {
            Some(progress) => {
                progress.set_message(format!("board {}{}", HumanCount(self.boards), detail()));
                progress.tick();
                progress.suspend(print)
            }
            None => print(),
        };
        self.out.clear();
        printed
    }
}
