//! The paper game, seen from above: a rule card, discs to cut out and a mat to pile them on.

use recrea::hanoi::Board;
use recrea_document::{Block, Document, Paint, Panel, Picture, Shape, Spread, Style, Text, Tone};

use super::{Voice, document};

const WIDTH: f64 = 680.0;
const DISCS: u8 = 5;
/// Of the place of a peg on the mat; the largest disc leaves its rim in sight.
const PEG_RADIUS: f64 = 104.0;

pub(super) fn rules(Voice { lang, .. }: Voice) -> Document {
    let rules = vec![
        say!(lang, "worksheet-kit-rule-one"),
        say!(lang, "worksheet-kit-rule-larger"),
        say!(lang, "worksheet-kit-rule-fewest"),
        say!(lang, "worksheet-kit-rule-log"),
    ];
    document([Block::Heading(2, say!(lang, "worksheet-kit-rules")), Block::Steps(rules)])
}

pub(super) fn material(voice: Voice) -> Vec<Panel> {
    let (lang, tu) = (voice.lang, voice.tu());
    let part = |title: Text, what: Text, draw: fn(&Text) -> Picture| {
        let picture = draw(&title);
        let mut content = super::instruction(title, what);
        content.figure(picture, Block::Paragraph(say!(lang, "worksheet-kit-needs-pictures")));
        Panel { spread: Spread::Full, content }
    };
    vec![
        part(say!(lang, "worksheet-kit-mat"), say!(lang, "worksheet-kit-mat-use", tu = tu), mat),
        part(
            say!(lang, "worksheet-kit-discs"),
            say!(lang, "worksheet-kit-discs-use", tu = tu),
            discs,
        ),
    ]
}

fn discs(description: &Text) -> Picture {
    let radius = |disc: u8| 19.0 + 15.0 * f64::from(disc);
    let (middle, mut left) = (radius(DISCS) + 6.0, 1.0);
    let mut picture = Picture::new((WIDTH, 2.0 * middle), description);
    for disc in (1..=DISCS).rev() {
        let (centre, radius) = ((left + radius(disc), middle), radius(disc));
        let style =
            Style::fill(Paint::Soft(Tone::Hue(disc - 1))).outlined(Paint::INK, 1.2).dashed();
        picture.push(Shape::Circle { centre, radius, style });
        picture.push(Shape::label(centre, Text::from(disc.to_string()).strong(), 28.0));
        left += 2.0 * radius + 9.0;
    }
    picture
}

fn mat(description: &Text) -> Picture {
    let height = 2.0 * PEG_RADIUS + 76.0;
    let mut picture = Picture::new((WIDTH, height), description);
    let (size, style) = ((WIDTH - 2.0, height - 2.0), Style::stroke(Paint::INK, 1.2));
    picture.push(Shape::Rectangle { corner: (1.0, 1.0), size, radius: 14.0, style });
    for peg in 0..3 {
        let centre =
            (WIDTH / 2.0 + (f64::from(peg) - 1.0) * (2.0 * PEG_RADIUS + 14.0), PEG_RADIUS + 18.0);
        picture.push(Shape::Circle { centre, radius: PEG_RADIUS, style });
        picture.push(Shape::Circle { centre, radius: 5.0, style: Style::fill(Paint::INK) });
        let letter = Text::from(Board::letter(peg).to_string()).strong();
        picture.push(Shape::label((centre.0, height - 29.0), letter, 28.0));
    }
    picture
}
