//! Runs the binary as a user would.

// Each test program uses its own part of this.
#![allow(dead_code)]

pub mod cases;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_recrea");

/// What a run left.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

/// `recrea` with these arguments, split as a shell would, in English unless they say otherwise.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(shlex::split(line).unwrap()).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    command
}

pub fn run(line: &str) -> Run {
    feed(line, "")
}

/// The same, with standard input.
pub fn feed(line: &str, input: impl AsRef<[u8]>) -> Run {
    finish(command(line), input.as_ref())
}

/// The same under a cap on memory and on processor time.
pub fn capped(line: &str, input: impl AsRef<[u8]>, megabytes: u32, seconds: u32) -> Run {
    finish(capped_command(line, megabytes, seconds), input.as_ref())
}

/// The caps hold where the system has them.
pub fn capped_command(line: &str, megabytes: u32, seconds: u32) -> Command {
    if !cfg!(target_os = "linux") {
        return command(line);
    }
    let limits = format!("ulimit -d {}; ulimit -t {seconds}; exec \"$0\" \"$@\"", megabytes * 1024);
    let mut shell = Command::new("sh");
    shell.args(["-c", &limits, BINARY]).args(shlex::split(line).unwrap()).env("LC_ALL", "C");
    shell
}

/// The JSON of a command that must exit 0.
pub fn json(line: &str) -> Value {
    run(&format!("{line} --format json")).exits(0).json()
}

pub fn finish(mut command: Command, input: &[u8]) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may refuse its input before reading all of it.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (out, err) = (text(&output.stdout), text(&output.stderr));
    let code = output.status.code().unwrap_or_else(|| panic!("{command:?} was killed: {err}"));
    Run { code, bytes: output.stdout, out, err }
}

/// One space for any run of spaces and line endings, so that wrapping does not matter.
fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace('’', "'")
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{:.2000}\n{}", self.out, self.err);
        self
    }

    /// Standard output holds these words.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(flat(&self.out).contains(&flat(words)), "no {words:?} in\n{:.4000}", self.out);
        self
    }

    /// Exit 2, with these words on standard error.
    #[track_caller]
    pub fn refuses(self, words: &str) -> Self {
        assert!(flat(&self.err).contains(&flat(words)), "no {words:?} in\n{}", self.err);
        self.exits(2)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
