//! The values that a number takes, drawn from top to bottom, with the way back round the cycle.

use recrea::kaprekar::Orbit;
use recrea_document::{Paint, Picture, Shape, Style, Text, Tone};

use super::MOST_SHOWN;
use crate::Result;
use crate::kaprekar::writing::brief;

const MARGIN: f64 = 12.0;
const HEIGHT: f64 = 28.0;
const ROW: f64 = 48.0;
/// How far the way back lies from the values.
const DETOUR: f64 = 26.0;

pub(super) fn picture(orbit: &Orbit, description: Text) -> Result<Picture> {
    if orbit.depth() + orbit.cycle().length() > MOST_SHOWN as u64 {
        return Err(msg!("kaprekar-limit-path", most = MOST_SHOWN).into());
    }
    let labels = Vec::from_iter(orbit.subtractions().map(|step| brief(&step.number)));
    let width = 24.0 + 10.0 * labels.iter().map(|it| it.chars().count()).max().unwrap_or(0) as f64;
    let (entry, last) = (orbit.depth() as usize, labels.len() - 1);
    let (centre, side) = (MARGIN + width / 2.0, MARGIN + width);
    let row = |index: usize| MARGIN + HEIGHT / 2.0 + ROW * index as f64;
    let size = (side + DETOUR + MARGIN, row(last) + HEIGHT / 2.0 + MARGIN);
    let (mut picture, line) =
        (Picture::new(size, description), Style::stroke(Paint::Strong(Tone::Muted), 1.4));
    for (index, label) in labels.into_iter().enumerate() {
        let (tone, top) =
            (if index < entry { Tone::Muted } else { Tone::Accent }, row(index) - HEIGHT / 2.0);
        let style = Style::fill(Paint::Soft(tone)).outlined(Paint::Strong(tone), 1.2);
        picture.push(Shape::rounded((MARGIN, top), (width, HEIGHT), 6.0, style));
        picture.push(Shape::label((centre, row(index)), label, 15.0));
        if index > 0 {
            let (from, to) = ((centre, top - ROW + HEIGHT), (centre, top - 1.0));
            picture.push(Shape::arrow(from, to, 0.0, line));
        }
    }
    let (from, to, far) = (row(last) + 6.0, row(entry) - 6.0, side + DETOUR);
    picture
        .push(Shape::Path { points: vec![(side, from), (far, from), (far, to)], style: line })
        .push(Shape::arrow((far, to), (side + 1.0, to), 0.0, line));
    Ok(picture)
}
