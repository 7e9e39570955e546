//! What the program says outside an answer: help, hints and errors.

use std::io::Write;

use recrea_document::render::terminal::Screen;
use recrea_document::{Text, Tone};
use recrea_present::{Lang, Problem, ProblemKind, msg, say};

/// Styles are always written: `anstream` drops them where they do not belong.
pub const STYLED: Screen = Screen { colour: true, width: 80 };

/// Writes styled text on standard output.
pub fn show(text: &str) -> Result<(), Problem> {
    let written = anstream::stdout().write_all(text.as_bytes());
    written.map_err(|error| Problem::writing(msg!("standard-output"), &error))
}

/// Writes a line on standard error, if it can: there is nowhere to report that it cannot.
pub fn aside(text: &Text) {
    let _ = writeln!(anstream::stderr(), "{}", STYLED.text(text));
}

/// Reports a problem, and gives its exit code.
pub fn problem(problem: &Problem, lang: Lang) -> u8 {
    let message = lang.say(&problem.message);
    match problem.kind {
        ProblemKind::Closed => 0,
        ProblemKind::Refused => {
            aside(&(say!(lang, "cli-error").strong().toned(Tone::Bad) + " " + message));
            2
        }
        ProblemKind::GaveUp => {
            aside(&message);
            3
        }
    }
}
