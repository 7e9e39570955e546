//! Where the answer goes. A regular file appears whole or not at all.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use recrea_document::render::terminal::Screen;
use recrea_present::{Arg, Format, Problem, msg};

use crate::pending_file::PendingFile;
use crate::signals;

/// Standard output or the file of `-o`. Its errors name it.
pub struct Destination {
    name: Arg,
    sink: Sink,
}

enum Sink {
    Terminal(anstream::Stdout),
    /// A pipe or a device, or whatever standard output was sent to.
    Stream(Box<dyn Write>),
    PendingFile(PendingFile),
}

impl Destination {
    /// Opened before the work starts, so that a bad path costs no time.
    pub fn open(path: Option<&Path>, format: Format) -> Result<Self, Problem> {
        let Some(path) = path else {
            let sink = match io::stdout().is_terminal() {
                true if format.is_binary() => {
                    return Err(msg!("cli-binary", format = format.name()).into());
                }
                true => Sink::Terminal(anstream::stdout()),
                false => Sink::Stream(unbuffered_stdout()),
            };
            return Ok(Self { name: msg!("standard-output").into(), sink });
        };
        let name = Arg::from(path.display().to_string());
        match open_file(path) {
            Ok(sink) => Ok(Self { name, sink }),
            Err(error) => Err(Problem::writing(name, &error)),
        }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.sink, Sink::Terminal(_))
    }

    pub fn name(&self) -> Arg {
        self.name.clone()
    }

    pub fn screen(&self) -> Screen {
        let Sink::Terminal(terminal) = &self.sink else { return Screen::default() };
        let columns = crossterm::terminal::size().map_or(0, |(columns, _)| usize::from(columns));
        Screen {
            colour: terminal.current_choice() != anstream::ColorChoice::Never,
            width: if columns < 20 { Screen::default().width } else { columns.min(100) },
        }
    }

    pub fn pending(&self) -> Option<&PendingFile> {
        match &self.sink {
            Sink::PendingFile(pending) => Some(pending),
            _ => None,
        }
    }

    /// Gives a pending file its name, unless a signal has come meanwhile.
    pub fn commit(&self) -> Result<(), Problem> {
        let Some(pending) = self.pending() else { return Ok(()) };
        let failure = |error| Problem::writing(self.name(), &error);
        pending.sync().map_err(failure)?;
        signals::check()?;
        pending.commit().map_err(failure)
    }

    fn attempt(&mut self, act: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        act(match &mut self.sink {
            Sink::Terminal(terminal) => terminal,
            Sink::Stream(stream) => stream,
            Sink::PendingFile(pending) => pending,
        })
        .map_err(|error| Problem::writing(self.name.clone(), &error).into())
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|sink| sink.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|sink| sink.flush())
    }
}

fn open_file(path: &Path) -> io::Result<Sink> {
    // Opening the old file, without touching it, tells whether it may be replaced.
    let permissions = match File::options().append(true).open(path) {
        Ok(old) => match old.metadata() {
            Ok(about) if about.is_file() && !is_descriptor(path) => Some(about.permissions()),
            _ => return Ok(Sink::Stream(Box::new(old))),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    PendingFile::begin(path, permissions).map(Sink::PendingFile)
}

/// These name a stream that is already open, even when a regular file is behind it.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|name| path.starts_with(name))
}

/// The standard library's handle looks for line endings in all that it is given.
fn unbuffered_stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        // A larger pipe means fewer switches between writer and reader. Not a pipe: no matter.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&descriptor, 1 << 20);
        return Box::new(File::from(descriptor));
    }
    Box::new(io::stdout())
}
