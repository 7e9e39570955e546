//! The terminal in raw mode, given back as it was however the program ends.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::signals;

/// The alternate screen, for as long as this lives.
pub struct Terminal(());

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        std::thread::Builder::new().spawn(|| {
            while signals::check().is_ok() {
                std::thread::sleep(Duration::from_millis(50));
            }
            // The lock keeps the game from drawing again.
            let _screen = io::stdout().lock();
            restore();
            signals::die_if_caught();
        })?;
        signals::catch();
        // A panic's message must come after the screen is given back, or it is lost with it.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let terminal = Self(());
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(terminal)
    }

    /// Columns and rows; a terminal that does not know its size is taken for the usual one.
    pub fn size(&self) -> (usize, usize) {
        let (columns, rows) = terminal::size()
            .ok()
            .filter(|&(columns, rows)| columns > 0 && rows > 0)
            .unwrap_or((80, 24));
        (columns.into(), rows.into())
    }

    /// Draws over the last screen, line by line so that nothing flickers.
    pub fn draw(&self, text: &str, rows: usize) -> io::Result<()> {
        // Empty lines are the first to go when the text is too tall.
        let is_tight = text.lines().count() > rows;
        let lines = text.lines().filter(|line| !is_tight || !line.is_empty());
        let mut frame = Vec::new();
        let mut drawn = 0;
        for line in lines.take(rows) {
            queue!(frame, cursor::MoveTo(0, drawn), Clear(ClearType::CurrentLine))?;
            frame.extend(line.as_bytes());
            drawn += 1;
        }
        if usize::from(drawn) < rows {
            queue!(frame, cursor::MoveTo(0, drawn), Clear(ClearType::FromCursorDown))?;
        }
        let mut screen = io::stdout().lock();
        screen.write_all(&frame)?;
        screen.flush()
    }

    /// Runs work that may be long. Raw mode would turn Ctrl-C into a key that nobody reads.
    pub fn interruptible<T>(&self, work: impl FnOnce() -> T) -> io::Result<T> {
        terminal::disable_raw_mode()?;
        let result = work();
        terminal::enable_raw_mode().map(|()| result)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// Does its best: if the terminal is gone, there is nothing left to restore.
fn restore() {
    let _ = execute!(
        io::stdout(),
        cursor::Show,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}
