//! `hanoi graph`: the positions and the moves between them, a shortest path marked.

use std::collections::HashSet;
use std::io::Write;

use recrea::hanoi::{Board, Game, Minimum, Position, Puzzle, Rule};
use recrea_document::{Document, Paint, Picture, Point, Shape, Style, Text, Tone};

use super::layout::Layout;
use super::setting;
use super::wording::{self, refusal};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Object, Output, ParamSpec, Problem,
};

pub(super) const COMMAND: Command = Command {
    path: "hanoi graph",
    audience: Audience::Everyone,
    params: &[
        &[ParamSpec::required("start", "help-hanoi-graph-discs")],
        setting::GOAL,
        setting::BOARD,
    ],
    formats: &[Format::Svg, Format::Dot],
    examples: &["3", "5 -o triangle.svg", "2 --pegs 4 --format dot"],
    run,
};

const MOST_POSITIONS: u64 = 100_000;
/// Up to this many positions, each is drawn with its name.
const MOST_NAMED: usize = 81;

/// Every position of a board, in alphabetical order.
pub(super) fn positions(board: Board, discs: u32) -> impl Iterator<Item = Position> {
    let pegs = u32::from(board.pegs());
    let digits =
        move |index: u32| (0..discs).map(|place| (index / pegs.pow(place) % pegs) as u8).collect();
    (0..pegs.pow(discs)).filter_map(move |index| Position::from_pegs(digits(index)).ok())
}

/// Every move; one that can be undone comes once.
pub(super) fn edges(board: Board, discs: u32) -> impl Iterator<Item = [Position; 2]> {
    positions(board, discs).flat_map(move |from| {
        let neighbours = board.neighbours(&from).into_iter();
        let once =
            neighbours.filter(move |(one, _)| board.rule() == Rule::Cyclic || one.from < one.to);
        once.map(move |(_, to)| [from.clone(), to])
    })
}

struct Graph {
    puzzle: Puzzle,
    minimum: Minimum,
    path: Vec<Position>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let puzzle = setting::puzzle(call)?;
    let pegs = u64::from(puzzle.board().pegs());
    if pegs.saturating_pow(puzzle.start().discs()) > MOST_POSITIONS {
        let reason = msg!(
            "hanoi-error-graph",
            most = MOST_POSITIONS,
            discs = MOST_POSITIONS.ilog(pegs),
            pegs = pegs
        );
        return Err(call.blame("start", reason));
    }
    let (solution, mut game) = (puzzle.solve(call.watch()).map_err(refusal)?, Game::new(&puzzle));
    let after =
        solution.moves().filter_map(|next| game.play_move(next).ok().map(|_| game.position()));
    let path = [puzzle.start().clone()].into_iter().chain(after).collect();
    Ok(Box::new(Graph { puzzle, minimum: solution.minimum().clone(), path }))
}

impl Graph {
    fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        positions(self.puzzle.board(), self.puzzle.start().discs())
    }

    fn edges(&self) -> impl Iterator<Item = [Position; 2]> + use<> {
        edges(self.puzzle.board(), self.puzzle.start().discs())
    }

    fn is_directed(&self) -> bool {
        self.puzzle.board().rule() == Rule::Cyclic
    }

    fn summary(&self, lang: Lang) -> Text {
        say!(lang, "hanoi-graph", nodes = self.positions().count(), edges = self.edges().count())
    }

    fn picture(&self, lang: Lang) -> Picture {
        let (pegs, discs) = (self.puzzle.board().pegs(), self.puzzle.start().discs());
        let is_named = self.positions().count() <= MOST_NAMED;
        let dot = 8.0 + 3.5 * f64::from(discs);
        let unit = Layout::new(pegs, discs, 1.0, 0.0).spacing(discs);
        let layout =
            Layout::new(pegs, discs, if is_named { 3.2 * dot / unit } else { 520.0 }, 32.0);
        let dot = if is_named { dot } else { (layout.spacing(discs) / 6.0).min(5.0) };
        let point = |position: &Position| layout.point(position.pegs());
        let mut picture = Picture::new(layout.size, self.summary(lang));
        let thin = Style::stroke(Paint::Strong(Tone::Muted), (dot / 2.5).min(1.2));
        let marked = Style::stroke(Paint::Strong(Tone::Accent), (dot * 1.4).clamp(1.0, 5.0));
        picture.push(Shape::Path { points: self.path.iter().map(point).collect(), style: marked });
        for [from, to] in self.edges() {
            let (from, to) = (point(&from), point(&to));
            picture.push(match self.is_directed() && is_named {
                true => Shape::arrow(from, short_of(from, to, dot), 0.0, thin),
                false => Shape::line(from, to, thin),
            });
        }
        let on_path: HashSet<_> = self.path.iter().collect();
        for position in self.positions() {
            let (centre, is_marked) = (point(&position), on_path.contains(&position));
            let (inside, edge, width) = if is_marked {
                (Tone::Accent, Tone::Accent, 2.5)
            } else {
                (Tone::Plain, Tone::Muted, 1.0)
            };
            if is_named {
                let style = Style::fill(Paint::Soft(inside)).outlined(Paint::Strong(edge), width);
                picture.push(Shape::Circle { centre, radius: dot, style }).push(Shape::label(
                    centre,
                    position.to_string(),
                    11.0,
                ));
            } else if dot > 0.5 {
                picture.push(Shape::Circle {
                    centre,
                    radius: dot,
                    style: Style::fill(Paint::Strong(edge)),
                });
            }
            if !is_named && position.tower_peg().is_some() {
                let outwards = if centre.1 < layout.size.1 / 2.0 { -18.0 } else { 18.0 };
                picture.push(Shape::label(
                    (centre.0, centre.1 + outwards),
                    wording::letter(position.pegs()[0]).to_string(),
                    16.0,
                ));
            }
        }
        picture
    }

    fn write_dot(&self, out: &mut Output) -> Result<(), Problem> {
        let (pegs, discs) = (self.puzzle.board().pegs(), self.puzzle.start().discs());
        let layout =
            Layout::new(pegs, discs, 1.0 / Layout::new(pegs, discs, 1.0, 0.0).spacing(discs), 0.0);
        let (kind, link) = if self.is_directed() { ("digraph", "->") } else { ("graph", "--") };
        writeln!(
            out,
            "{kind} hanoi {{\n  layout=neato;\n  node [shape=box, style=rounded, width=0, height=0];"
        )?;
        for position in self.positions() {
            let (x, y) = layout.point(position.pegs());
            writeln!(out, "  \"{position}\" [pos=\"{x:.2},{:.2}!\"];", layout.size.1 - y)?;
        }
        let marked: HashSet<_> = self.path.windows(2).map(|pair| [&pair[0], &pair[1]]).collect();
        for [from, to] in self.edges() {
            let is_marked = marked.contains(&[&from, &to]) || marked.contains(&[&to, &from]);
            let style = if is_marked { " [color=\"#9a4f00\", penwidth=4]" } else { "" };
            writeln!(out, "  \"{from}\" {link} \"{to}\"{style};")?;
        }
        Ok(writeln!(out, "}}")?)
    }
}

/// The point `gap` before the end of a segment.
fn short_of(from: Point, to: Point, gap: f64) -> Point {
    let share = gap / (to.0 - from.0).hypot(to.1 - from.1);
    (to.0 - share * (to.0 - from.0), to.1 - share * (to.1 - from.1))
}

impl Answer for Graph {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(wording::minimum_json(&self.minimum)
            .with("directed", self.is_directed())
            .list("nodes", self.positions().map(|position| position.to_string()))
            .list("edges", self.edges().map(|edge| edge.map(|position| position.to_string())))
            .list("path", self.path.iter().map(Position::to_string)))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = wording::heading(lang, &self.puzzle);
        document.paragraph(self.summary(lang)).paragraph(wording::minimum(lang, &self.minimum));
        if self.path.len() <= MOST_NAMED {
            document.paragraph(Text::join(self.path.iter().map(Position::to_string), " → "));
        }
        document.paragraph(say!(lang, "hanoi-graph-draw").toned(Tone::Muted));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Svg => out.svg(&self.picture(out.lang)),
            Format::Dot => self.write_dot(out),
            _ => out.standard(self),
        }
    }
}
