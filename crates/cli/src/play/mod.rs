//! The Towers of Hanoi, played from the keyboard.

mod terminal;

use std::io;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use recrea_document::render::terminal::Screen;
use recrea_present::hanoi::{Key, Session};
use recrea_present::{Call, Result};

use crate::report;
use terminal::Terminal;

/// Plays until the player leaves. Standard input and output are both a terminal.
pub fn run(call: &Call, screen: Screen) -> Result<bool> {
    let mut session = Session::open(call)?;
    {
        let terminal = Terminal::enter()?;
        loop {
            let (columns, rows) = terminal.size();
            let text = Screen { width: columns, ..screen }.document(&session.screen(columns, rows));
            terminal.draw(&text, rows)?;
            match next_key(&session)? {
                Some(Key::Quit) => break,
                Some(Key::Hint) => terminal.interruptible(|| session.press(Key::Hint))??,
                Some(key) => session.press(key)?,
                None => {}
            }
        }
    }
    report::show(&screen.document(&session.outcome().into()))?;
    Ok(session.is_won())
}

/// Waits for an event. One that means nothing, such as a change of size, only redraws.
fn next_key(session: &Session) -> io::Result<Option<Key>> {
    let Event::Key(KeyEvent { code, modifiers, kind: KeyEventKind::Press, .. }) = event::read()?
    else {
        return Ok(None);
    };
    Ok(match (code, modifiers == KeyModifiers::CONTROL) {
        (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), true) => Some(Key::Quit),
        (KeyCode::Enter, _) if session.is_solved() => Some(Key::Quit),
        (KeyCode::Backspace | KeyCode::Delete, _) | (KeyCode::Char('z' | 'h'), true) => {
            Some(Key::Undo)
        }
        (KeyCode::Char(typed), false) => session.key(typed),
        _ => None,
    })
}
