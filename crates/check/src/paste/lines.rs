//! Recognises the lines that come along when an output is copied from a console.

/// A line that is not an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    /// A shell's prompt, with or without a command, or what `time` prints.
    Prompt,
    /// What an IDE or an online compiler says about the run.
    Ide,
    /// The report of a crash.
    Crash,
    /// The heading of a report that says for itself where the program failed.
    Exception,
    /// A compiler's or a shell's complaint.
    NotRun,
    /// A line of a program.
    Source,
}

// The phrases are in lower case.
const CRASHES: &[&str] = &[
    "segmentation fault",
    "core dumped",
    "bus error",
    "abort",
    "killed",
    "floating point exception",
    "terminate called",
    "stack smashing",
    "sanitizer",
    "runtime error",
    "段错误",
    "コアダンプ",
];
const EXCEPTIONS: &[&str] = &[
    "traceback (most recent",
    "exception in thread",
    "unhandled exception",
    "panicked at",
];
const NOT_RUN: &[&str] = &[
    ": error",
    ": fatal error",
    "syntaxerror",
    "indentationerror",
    "no such file",
    "not found",
    "is not recognized",
    "cannot find the file",
    "permission denied",
    "operator is reserved",
    "不是内部或外部命令",
    "認識されていません",
];
/// Each is followed by the exit code.
const EXITS: &[&str] = &[
    "process returned",
    "with return value",
    "exit code",
    "exited with code",
    "exit status",
    "已退出，代码为",
    "退出代码为",
    "退出代码",
    "終了コード",
    "コード ",
];
const IDE_LINES: &[&str] = &[
    "press any key",
    "press enter",
    "press return",
    "close the console",
    "[finished in",
    "[running]",
    "= restart:",
    "code execution",
    "-----",
    "任意键",
    "关闭控制台",
    "キーを押して",
    "コンソールを閉じる",
];
const SOURCE_STARTS: &[&str] = &[
    "#include",
    "using namespace",
    "int main",
    "import ",
    "def ",
    "public class",
    "fn main",
    "package ",
];

pub(super) fn recognise(line: &str) -> Option<Extra> {
    let line = line.to_lowercase();
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    let exit_code = EXITS.iter().find_map(|phrase| {
        let (_, rest) = line.split_once(phrase)?;
        let code = rest.trim_start_matches([' ', ':', '=', '-']);
        code.chars().next().filter(char::is_ascii_digit)
    });
    if SOURCE_STARTS.iter().any(|start| line.starts_with(start)) {
        Some(Extra::Source)
    } else if has(EXCEPTIONS) {
        Some(Extra::Exception)
    } else if has(NOT_RUN) {
        Some(Extra::NotRun)
    } else if has(CRASHES) || exit_code.is_some_and(|digit| digit != '0') {
        Some(Extra::Crash)
    } else if has(IDE_LINES) || exit_code.is_some() {
        Some(Extra::Ide)
    } else if is_prompt(&line) || is_timing(&line) {
        Some(Extra::Prompt)
    } else {
        // Some IDEs begin with the path of the program.
        let is_path = line.get(1..3) == Some(":\\") || line.starts_with('/');
        is_path.then_some(Extra::Ide)
    }
}

/// Such as bash's `real 0m0.004s`, or zsh's `./a.out 0.01s user 0.00s system`.
fn is_timing(line: &str) -> bool {
    let words = Vec::from_iter(line.split_whitespace());
    matches!(words[..], ["real" | "user" | "sys", _]) || line.contains("s user ")
}

/// Such as `$ ./a.out`, `me@host:~$`, `me@mac ~ %`, `C:\work>` and `PS C:\work>`.
fn is_prompt(line: &str) -> bool {
    let Some((before, after)) = line.split_once(['$', '%', '#', '>', '❯', '➜']) else {
        return false;
    };
    let names_a_place = before.starts_with("ps ")
        || before.contains(['@', '~'])
        || before.contains(":\\")
        || before.contains("sh-");
    // A number at the start is an answer that lacks its line break. After a bare sign, it is a label's.
    let is_number =
        |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
    !is_number(before) && (names_a_place || before.is_empty() && !is_number(after.trim()))
}
