//! A position made of characters, for a terminal.

use recrea::hanoi::Position;
use recrea_document::{Block, Document, Text, Tone};

use super::picture;
use super::wording::{disc_tone, letter};
use crate::Lang;

/// More discs than this are listed, not drawn.
const MOST_DRAWN: u32 = 20;

/// A position as a picture, drawn in characters or listed where there is no room for one.
pub(super) fn figure(lang: Lang, position: &Position, pegs: u8) -> Document {
    let mut document = Document::from(towers(position, pegs, None, &[], (80, usize::MAX)));
    if position.discs() <= MOST_DRAWN {
        let description = say!(lang, "hanoi-position", position = position.to_string());
        let fallback = std::mem::take(&mut document);
        document.figure(picture::position(position, pegs, description), fallback);
    }
    document
}

/// The towers within `room`, in columns and rows, with the top disc of one peg perhaps `lifted`.
pub(super) fn towers(
    position: &Position,
    pegs: u8,
    lifted: Option<u8>,
    roles: &[Text],
    room: (usize, usize),
) -> Block {
    let (discs, mut stacks) = (position.pegs().len(), position.stacks(pegs));
    let longest_role = roles.iter().map(|role| role.to_string().chars().count()).max().unwrap_or(0);
    // A disc grows by two cells on each side, or by one if that is too wide.
    let pitch = |growth: usize| (2 * growth * discs + 3).max(longest_role + 1) | 1;
    let growth = [2, 1].into_iter().find(|&growth| pitch(growth) * usize::from(pegs) + 2 <= room.0);
    let Some(growth) = growth.filter(|_| position.discs() <= MOST_DRAWN && discs + 5 <= room.1)
    else {
        let label = |peg| format!("{}{}", letter(peg), if lifted == Some(peg) { " ↑" } else { "" });
        return Block::Facts(
            (0..).zip(&stacks).map(|(peg, stack)| (label(peg).into(), runs(stack))).collect(),
        );
    };
    let centred = |text: Text| {
        let gap = pitch(growth) - text.to_string().chars().count();
        Text::from(" ".repeat(gap / 2)) + text + " ".repeat(gap - gap / 2)
    };
    let disc = |disc: u32| {
        let (number, side) = (disc.to_string(), growth * disc as usize);
        let body = format!("{}{number}{}", "█".repeat(side + 1 - number.len()), "█".repeat(side));
        Text::from(body).toned(disc_tone(disc))
    };
    let row = |cell: &dyn Fn(u8) -> Text| Text::join((0..pegs).map(|peg| centred(cell(peg))), "");
    let mut lines = Vec::new();
    // A game, which names its pegs' roles, keeps a row for the disc in hand.
    if !roles.is_empty() {
        let held = lifted.and_then(|peg| stacks[usize::from(peg)].pop());
        lines.push(row(&|peg| held.filter(|_| lifted == Some(peg)).map(disc).unwrap_or_default()));
    }
    for height in (0..=discs).rev() {
        let rod = || Text::from("│").toned(Tone::Earth);
        lines
            .push(row(&|peg| stacks[usize::from(peg)].get(height).copied().map_or_else(rod, disc)));
    }
    let half = "━".repeat(pitch(growth) / 2);
    lines.push(Text::from(format!("{half}┷{half}").repeat(pegs.into())).toned(Tone::Earth));
    lines.push(row(&|peg| Text::from(letter(peg).to_string()).strong()));
    if longest_role > 0 {
        lines.push(row(&|peg| roles[usize::from(peg)].clone().toned(Tone::Muted)));
    }
    Block::Lines(lines)
}

/// A stack from bottom to top, its long runs shortened: `64…61, 42, 41`.
fn runs(stack: &[u32]) -> Text {
    let run = |run: &[u32]| match run {
        [bottom, _, _, .., top] => format!("{bottom}…{top}"),
        _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
    };
    let runs: Vec<_> = stack.chunk_by(|&under, &over| under == over + 1).map(run).collect();
    if runs.is_empty() { "—".into() } else { runs.join(", ").into() }
}
