//! The board drawn in characters, for a terminal.

use recrea::magic::{BuildAction, Offset, Square};
use recrea_document::{Block, Cell, Text, Tone};

use super::Scene;
use super::scene::Colouring;

impl Scene<'_> {
    pub(super) fn sketch(&self) -> Block {
        let grid = |square: &Square| {
            let row =
                |row: &[i64]| row.iter().map(|number| Cell::from(number.to_string())).collect();
            Block::Grid(square.rows().map(row).collect()).into()
        };
        if let Some(BuildAction::Factors { outer, inner }) = self.action() {
            return Block::Beside(vec![grid(outer), grid(inner)]);
        }
        let margin = if self.outside.is_empty() { 0 } else { self.margins[0] as isize };
        let span = -margin..self.order() as isize + margin;
        let width = (self.order().pow(2) + 1).to_string().len() + 2;
        let mut lines = Vec::new();
        for row in span.start..=span.end {
            if self.is_ruled(row) {
                lines.push(self.rule(row, margin as usize, width));
            }
            let mut line = Text::default();
            for column in span.start..=span.end {
                if self.is_ruled(column) {
                    let is_beside_square = (0..self.order() as isize).contains(&row);
                    line = line
                        + Text::from(if is_beside_square { "│" } else { " " }).toned(Tone::Muted);
                }
                line = line + self.entry((row, column), width);
            }
            lines.extend(span.contains(&row).then_some(line));
        }
        Block::Lines(lines)
    }

    /// Whether a line is drawn before this row or column.
    fn is_ruled(&self, index: isize) -> bool {
        (0..=self.order() as isize).contains(&index) && index % self.block as isize == 0
    }

    fn rule(&self, row: isize, margin: usize, width: usize) -> Text {
        let [left, cross, right] = match row {
            0 => ["┌", "┬", "┐"],
            _ if row == self.order() as isize => ["└", "┴", "┘"],
            _ => ["├", "┼", "┤"],
        };
        let strokes = vec!["─".repeat(width * self.block); self.order() / self.block].join(cross);
        Text::from(format!("{}{left}{strokes}{right}", " ".repeat(margin * width)))
            .toned(Tone::Muted)
    }

    /// A marked cell is in brackets, so that it shows without colour.
    fn entry(&self, at: Offset, width: usize) -> Text {
        let padded = |text: &str| Text::from(format!("{text:>0$} ", width - 1));
        let inside =
            |index: isize| usize::try_from(index).ok().filter(|&index| index < self.order());
        let Some(place) = inside(at.0).zip(inside(at.1)) else {
            return match self.outside.iter().find(|(other, _)| *other == at) {
                Some(&(_, number)) => padded(&number.to_string()).toned(self.tone_of(number)),
                None => padded(""),
            };
        };
        let is_bent = matches!(self.action(), Some(BuildAction::BentDiagonal { .. }));
        let text = match (self.numbers[place], self.letter(place)) {
            (Some(number), _) if self.marks[place] || (is_bent && self.fresh.contains(&place)) => {
                format!("[{number:>0$}]", width - 2).into()
            }
            (Some(number), _) => padded(&number.to_string()),
            (None, Some(letter)) if place.0 % 2 + place.1 % 2 == 0 => padded(letter.into()),
            (None, _) if self.colouring == Colouring::Parity && self.is_in_lozenge(place) => {
                padded("◇")
            }
            (None, _) => return padded("·").toned(Tone::Muted),
        };
        text.toned(self.tone(place))
    }
}
