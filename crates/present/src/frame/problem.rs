//! Why a request has no answer.

use std::{error, fmt, io};

use recrea::Stopped;

use crate::{Arg, Lang, Message};

/// A value, or why there is none.
pub type Result<T = (), E = Problem> = std::result::Result<T, E>;

/// What a host does about a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// Bad input, bad usage, past a limit, or a file that fails: exit 2.
    Refused,
    /// Stopped, or out of reach: exit 3.
    GaveUp,
    /// The reader has gone away, and nothing need be said.
    Closed,
}

/// A kind, and a message that names the cause, the place and the way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Decides the exit code.
    pub kind: ProblemKind,
    /// What to tell the user.
    pub message: Message,
}

impl Problem {
    /// Bad input, bad usage, or past a limit.
    pub fn refused(message: Message) -> Self {
        Self { kind: ProblemKind::Refused, message }
    }

    /// The work was begun, and left.
    pub fn gave_up(message: Message) -> Self {
        Self { kind: ProblemKind::GaveUp, message }
    }

    /// Work that would need more bytes than the host allows.
    pub fn memory(needed: u128, allowed: u64) -> Self {
        let (needed, allowed) = (Arg::bytes(needed), Arg::bytes(allowed.into()));
        Self::refused(msg!("error-memory", needed, allowed))
    }

    /// A file that could not be read, unless the error is already a problem.
    pub fn reading(name: impl Into<Arg>, error: &io::Error) -> Self {
        let worded = error.get_ref().and_then(|inner| inner.downcast_ref()).cloned();
        worded
            .unwrap_or_else(|| msg!("error-read", name = name.into(), cause = cause(error)).into())
    }

    /// A file that could not be written.
    pub fn writing(name: impl Into<Arg>, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self { kind: ProblemKind::Closed, message: cause(error) },
            _ => Self::refused(msg!("error-write", name = name.into(), cause = cause(error))),
        }
    }
}

/// The system words its errors in English; the common ones have a translation.
fn cause(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound | NotADirectory => msg!("io-not-found"),
        PermissionDenied | ReadOnlyFilesystem => msg!("io-denied"),
        IsADirectory => msg!("io-directory"),
        StorageFull | QuotaExceeded => msg!("io-full"),
        FileTooLarge => msg!("io-too-large"),
        _ => msg!("io-other", detail = error.to_string()),
    }
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self::refused(message)
    }
}

impl From<Stopped> for Problem {
    fn from(Stopped: Stopped) -> Self {
        Self::gave_up(msg!("error-stopped"))
    }
}

/// An [`Input`](crate::Input) or an [`Output`](crate::Output) fails with a worded problem inside
/// its `io::Error`, so that it crosses readers and writers that know no language.
impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Self::refused(cause(&error)))
    }
}

impl From<Problem> for io::Error {
    fn from(problem: Problem) -> Self {
        Self::other(problem)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Lang::En.say(&self.message).fmt(formatter)
    }
}

impl error::Error for Problem {}
