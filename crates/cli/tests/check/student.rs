//! Makes a student's program out of a right one and a few edits.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use curling_core::{Board, Form, format, parse};
use tempfile::TempDir;

pub const TABLE: &str = include_str!("programs/table.cpp");
pub const LOOPS: &str = include_str!("programs/loops.cpp");
pub const SIGHT: &str = include_str!("programs/sight.cpp");
pub const BREADTH: &str = include_str!("programs/breadth.py");
pub const DEPTH: &str = include_str!("programs/depth.py");

pub type Edits<'a> = &'a [(&'a str, &'a str)];

pub struct Student {
    pub folder: TempDir,
    command: Vec<OsString>,
}

pub struct Report {
    pub status: Option<i32>,
    pub text: String,
}

impl Student {
    pub fn new(source: &str, order: &str, edits: Edits) -> Self {
        let mut source = source.replace("ORDER", order);
        for (old, new) in edits {
            assert_eq!(source.matches(old).count(), 1, "{old}");
            source = source.replace(old, new);
        }
        let folder = TempDir::new().unwrap();
        let is_cpp = source.contains("#include");
        let file = folder.path().join(if is_cpp { "a.cpp" } else { "a.py" });
        fs::write(&file, source).unwrap();
        if !is_cpp {
            return Self {
                folder,
                command: vec!["python3".into(), file.into()],
            };
        }
        let binary = folder.path().join("a.exe");
        assert!(
            Command::new("g++")
                .args(["-w", "-o"])
                .args([&binary, &file])
                .status()
                .unwrap()
                .success()
        );
        Self {
            folder,
            command: vec![binary.into()],
        }
    }

    pub fn python(source: &str) -> Self {
        Self::new(source, "", &[])
    }

    /// What the program prints, with no help from the command.
    pub fn output(&self, boards: &[Board]) -> String {
        let input = self.folder.path().join("input.txt");
        fs::write(&input, format(boards, Form::Judge)).unwrap();
        let mut command = Command::new(&self.command[0]);
        let output = command
            .args(&self.command[1..])
            .stdin(fs::File::open(input).unwrap())
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn checker(&self, flags: &[&str]) -> Command {
        let mut command = curling_check();
        command
            .current_dir(&self.folder)
            .args(flags)
            .arg("--")
            .args(&self.command);
        command
    }

    /// With a time-out that a loaded machine does not reach.
    pub fn check(&self) -> Report {
        Report::of(&mut self.checker(&["--timeout", "60"]))
    }
}

pub fn curling_check() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curling"));
    command.arg("check");
    command
}

impl Report {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }

    #[track_caller]
    pub fn expect(&self, status: i32, phrases: &[&str]) -> &Self {
        assert_eq!(self.status, Some(status), "{}", self.text);
        for phrase in phrases {
            assert!(
                self.text.contains(phrase),
                "no {phrase:?} in:\n{}",
                self.text
            );
        }
        self
    }

    #[track_caller]
    pub fn names_no_mistake(&self) {
        assert!(!self.text.contains("consistent with"), "{}", self.text);
    }

    /// The failing input that it prints.
    pub fn input(&self) -> Vec<Board> {
        let (_, rest) = self.text.split_once("found:\n").unwrap();
        parse(rest.split_once("\n\n").unwrap().0.as_bytes()).unwrap()
    }
}
