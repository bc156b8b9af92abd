//! Compiles and runs a program under a limit on CPU time, and keeps every result on disk.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use curling_check::read_output;
use curling_core::{Board, Form, format};

/// Both preludes stop the program after `MILLISECONDS` of CPU time, and cap its memory.
const C_PRELUDE: &str = r#"
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
__attribute__((constructor)) static void limit() {
    int time = atoi(getenv("MILLISECONDS"));
    itimerval timer = {{0, 0}, {time / 1000, time % 1000 * 1000}};
    rlimit memory = {1 << 30, 1 << 30}, core = {0, 0};
    setitimer(ITIMER_PROF, &timer, 0), setrlimit(RLIMIT_AS, &memory), setrlimit(RLIMIT_CORE, &core);
}"#;
const PYTHON_PRELUDE: &str = "import _signal, posix, resource
_signal.setitimer(_signal.ITIMER_PROF, int(posix.environ[b'MILLISECONDS']) / 1000)
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
";
const MOST_OUTPUT: u64 = 10_000;

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("mutants");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("prelude.cpp"), C_PRELUDE).unwrap();
    let mut compiler = Command::new("g++");
    compiler.current_dir(&folder).args(["-c", "prelude.cpp"]);
    assert!(compiler.status().expect("g++ is installed").success());
    folder
});

/// The interpreter itself: what `PATH` has may be a slow wrapper.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let mut python = Command::new("python3");
    python.args(["-c", "import sys; print(end=sys.executable)"]);
    String::from_utf8(python.output().expect("python3 is installed").stdout).unwrap()
});

pub struct Input {
    pub boards: Vec<Board>,
    path: PathBuf,
    milliseconds: u32,
}

impl Input {
    /// `milliseconds` is the CPU time that a program gets for it.
    pub fn new(boards: Vec<Board>, milliseconds: u32) -> Self {
        let text = format(&boards, Form::Judge);
        let path = file("in", &text);
        fs::write(&path, text).unwrap();
        Self {
            boards,
            path,
            milliseconds,
        }
    }
}

#[derive(PartialEq)]
pub enum Outcome {
    Answers(Vec<i64>),
    /// It does not compile, crashes, or prints something other than the answers.
    Crashed,
    TimedOut,
}

pub struct Program<'a> {
    pub source: &'a str,
    pub is_python: bool,
}

impl Program<'_> {
    pub fn run(&self, input: &Input) -> Outcome {
        let key = (self.source, input.path.file_name(), input.milliseconds);
        let kept = file("out", &key);
        let output = fs::read_to_string(&kept).unwrap_or_else(|_| {
            let output = self.output(input).unwrap_or_default();
            fs::write(kept, &output).unwrap();
            output
        });
        match read_output(&output, input.boards.len()) {
            Ok(answers) => Outcome::Answers(answers),
            Err(_) if output == "timed out" => Outcome::TimedOut,
            Err(_) => Outcome::Crashed,
        }
    }

    fn output(&self, input: &Input) -> Option<String> {
        let mut child = (self.command()?)
            .env("MILLISECONDS", input.milliseconds.to_string())
            .stdin(File::open(&input.path).unwrap())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut output = String::new();
        // Closing the pipe ends a program that prints for ever.
        _ = (child.stdout.take().unwrap().take(MOST_OUTPUT)).read_to_string(&mut output);
        let status = child.wait().unwrap();
        match status.to_string().contains("SIGPROF") {
            true => Some("timed out".to_owned()),
            false => status.success().then_some(output),
        }
    }

    fn command(&self) -> Option<Command> {
        if self.is_python {
            let mut python = Command::new(&*PYTHON);
            python.args(["-S", "-c", &format!("{PYTHON_PRELUDE}{}", self.source)]);
            return Some(python);
        }
        let binary = file("exe", &self.source);
        if !binary.exists() {
            let source = binary.with_extension("cpp");
            fs::write(&source, self.source).unwrap();
            // These programs need nothing of the C++ library, and `gcc` saves the time to link it.
            let mut compiler = Command::new("gcc");
            compiler.args(["-w", "-fno-exceptions", "-o"]);
            compiler.args([&binary, &source, &FOLDER.join("prelude.o")]);
            compiler.stderr(Stdio::null()).status().unwrap();
        }
        binary.exists().then(|| Command::new(binary))
    }
}

/// A file that is named after what decides its content.
fn file(extension: &str, key: &impl Hash) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    FOLDER.join(format!("{:x}.{extension}", hasher.finish()))
}
