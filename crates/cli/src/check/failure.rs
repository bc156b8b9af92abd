//! Judges one run.

use std::io;
use std::mem::discriminant;
use std::process::ExitStatus;
use std::time::Duration;

use curling_check::{Difference, OutputError, Run, differences, read_output};
use curling_core::{Board, Form, format};

use super::process::{End, Program};

/// An input, and what went wrong on it.
#[derive(Clone)]
pub struct Failure {
    pub boards: Vec<Board>,
    pub fault: Fault,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone)]
pub enum Fault {
    /// There is at least one difference. The best example comes first.
    Wrong {
        answers: Vec<i64>,
        differences: Vec<Difference>,
    },
    Unreadable(OutputError),
    Crashed(ExitStatus),
    EndlessOutput,
    TimedOut,
}

impl Failure {
    /// Runs the program on these boards. `None` if it gets them right.
    pub fn find(
        program: &Program,
        boards: &[Board],
        timeout: Duration,
    ) -> io::Result<Option<Self>> {
        let (end, printed) = program.run(format(boards, Form::Judge), timeout)?;
        let [stdout, stderr] = [printed.stdout, printed.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let fault = match end {
            End::Flooded => Fault::EndlessOutput,
            End::TimedOut if stdout.lines().count() > 2 * boards.len() + 1 => Fault::EndlessOutput,
            End::TimedOut => Fault::TimedOut,
            End::Exited(status) if !status.success() => Fault::Crashed(status),
            End::Exited(_) => match read_output(&stdout, boards.len()) {
                Err(error) => Fault::Unreadable(error),
                Ok(answers) => {
                    let run = Run {
                        boards: boards.to_vec(),
                        answers,
                    };
                    let differences = differences(&run);
                    if differences.is_empty() {
                        return Ok(None);
                    }
                    Fault::Wrong {
                        answers: run.answers,
                        differences,
                    }
                }
            },
        };
        Ok(Some(Self {
            boards: boards.to_vec(),
            fault,
            stdout,
            stderr,
        }))
    }

    /// The boards and the answers, if the program gave one for each.
    pub fn run(&self) -> Option<Run> {
        let Fault::Wrong { answers, .. } = &self.fault else {
            return None;
        };
        Some(Run {
            boards: self.boards.clone(),
            answers: answers.clone(),
        })
    }
}

impl Fault {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Unreadable(one), Self::Unreadable(other)) => {
                discriminant(one) == discriminant(other)
            }
            (
                Self::Wrong {
                    differences: one, ..
                },
                Self::Wrong {
                    differences: other, ..
                },
            ) => one[0].miss() == other[0].miss(),
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// Whether the program had to be stopped.
    pub fn is_endless(&self) -> bool {
        matches!(self, Self::TimedOut | Self::EndlessOutput)
    }
}
