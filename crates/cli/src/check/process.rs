//! Runs a program that cannot be trusted to read, to end, or to stop printing.

use std::ffi::{OsString, c_int};
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::signal;

/// The most standard output that is read.
const MOST_OUTPUT: usize = 4_000_000;
/// How much of the end of standard error is kept.
const KEPT_ERRORS: usize = 2_000;
const POLL: Duration = Duration::from_millis(2);

#[cfg(unix)]
const SIGNALS: &[c_int] = &[
    signal::SIGINT,
    signal::SIGTERM,
    signal::SIGHUP,
    signal::SIGQUIT,
];
#[cfg(windows)]
const SIGNALS: &[c_int] = &[signal::SIGINT, signal::SIGTERM, signal::SIGBREAK];

pub struct Program<'a> {
    command: &'a [OsString],
    /// The signal that has asked us to end, or 0.
    signal: Arc<AtomicUsize>,
    progress: ProgressBar,
}

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Default)]
pub struct Printed {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl<'a> Program<'a> {
    /// The program gets a process group of its own, which a terminal's Ctrl-C does not reach. So
    /// from here on signals are only noted, and obeyed once that group is killed.
    pub fn new(command: &'a [OsString], progress: ProgressBar) -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for &number in SIGNALS.iter().filter(|&&number| !is_ignored(number)) {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self {
            command,
            signal,
            progress,
        })
    }

    /// Ends this process if a signal has asked for that.
    pub fn obey_signals(&self) {
        if let number @ 1.. = self.signal.load(Ordering::Relaxed) as c_int {
            self.progress.finish_and_clear();
            let _ = signal_hook::low_level::emulate_default_handler(number);
            std::process::exit(128 + number);
        }
    }

    pub fn run(&self, input: String, timeout: Duration) -> io::Result<(End, Printed)> {
        self.obey_signals();
        let mut group = self.start()?;
        let chunks = group.connect(input);
        let mut printed = Printed::default();
        let began = Instant::now();
        let end = loop {
            match chunks.recv_timeout(POLL) {
                Ok(chunk) => printed.add(chunk),
                Err(RecvTimeoutError::Timeout) => self.progress.tick(),
                Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL / 4),
            }
            // The program itself: on Windows the group would also wait for any helper that it left.
            if let Some(status) = group.0.inner_mut().try_wait()? {
                break End::Exited(status);
            } else if printed.stdout.len() > MOST_OUTPUT {
                break End::Flooded;
            } else if began.elapsed() > timeout || self.signal.load(Ordering::Relaxed) != 0 {
                break End::TimedOut;
            }
        };
        drop(group);
        self.obey_signals();
        // The pipes close with the group, unless a process has left it and still holds them.
        let deadline = Instant::now() + Duration::from_secs(2);
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(chunk) = chunks.recv_timeout(left)
        {
            printed.add(chunk);
        }
        Ok((end, printed))
    }

    fn start(&self) -> io::Result<Group> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command
                .args(&self.command[1..])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group)
    }
}

/// Whether `nohup` has turned this signal off. A child inherits that, so a shell that survives its
/// own SIGHUP tells us, with no need for `unsafe`.
#[cfg(unix)]
fn is_ignored(number: c_int) -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", "kill -HUP $$"]);
    number == signal::SIGHUP && shell.output().is_ok_and(|output| output.status.success())
}

#[cfg(windows)]
fn is_ignored(_: c_int) -> bool {
    false
}

impl Printed {
    fn add(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Stdout(bytes) if self.stdout.len() <= MOST_OUTPUT => self.stdout.extend(bytes),
            Chunk::Stdout(_) => {}
            Chunk::Stderr(bytes) => {
                self.stderr.extend(bytes);
                self.stderr
                    .drain(..self.stderr.len().saturating_sub(KEPT_ERRORS));
            }
        }
    }
}

/// The program and all that it has started. Dropping it kills them.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Each pipe gets a thread, so that a full one cannot hold up the others, or the clock.
    fn connect(&mut self, input: String) -> Receiver<Chunk> {
        if let Some(mut stdin) = self.0.stdin().take() {
            // A program that does not read its input is judged by its output.
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let (sender, receiver) = mpsc::sync_channel(16);
        forward(self.0.stdout().take(), Chunk::Stdout, sender.clone());
        forward(self.0.stderr().take(), Chunk::Stderr, sender);
        receiver
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when nothing is left to kill or to wait for.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(wrap(buffer[..length].to_vec())).is_ok()
        {}
    });
}
