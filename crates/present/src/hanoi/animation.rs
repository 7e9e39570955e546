//! A solution as an SVG file that plays by itself.

use std::io::Write;

use recrea::hanoi::{Move, Puzzle, Solution};
use recrea_document::render::svg;
use recrea_document::{Group, Motion, Shape};
use recrea_formats::move_writer::write_plain;

use super::picture::BoardGeometry;
use super::wording::task;
use crate::{Output, Problem, Result};

pub(super) const MOST_DISCS: u32 = 64;
/// Twelve discs in a row of three pegs, the longest game of that size.
const MOST_MOVES: u64 = 531_440;
/// Seconds of rest before the first move and after the last.
const PAUSE: f64 = 1.5;

pub(super) fn too_large() -> Problem {
    msg!("hanoi-error-animation", discs = MOST_DISCS, moves = MOST_MOVES).into()
}

pub(super) fn write(puzzle: &Puzzle, solution: &Solution, out: &mut Output) -> Result {
    let count = solution.minimum().count.to_u64().filter(|&count| count <= MOST_MOVES);
    let count = count.ok_or_else(too_large)?;
    let (start, pegs) = (puzzle.start(), puzzle.board().pegs());
    let geometry = BoardGeometry { discs: start.discs(), pegs, headroom: 26.0 };
    let mut heights = vec![0; pegs.into()];
    let mut tracks = vec![Vec::new(); start.pegs().len()];
    for (track, &peg) in tracks.iter_mut().zip(start.pegs()).rev() {
        track.push((0.0, geometry.place(peg, heights[usize::from(peg)])));
        heights[usize::from(peg)] += 1;
    }
    // Long solutions go faster, as far as the eye can follow.
    let beat = (60.0 / count as f64).clamp(0.25, 1.0);
    let mut time = PAUSE;
    for Move { disc, from, to } in solution.moves() {
        heights[usize::from(from)] -= 1;
        let [lifted, laid] = [from, to].map(|peg| geometry.place(peg, heights[usize::from(peg)]));
        heights[usize::from(to)] += 1;
        let stops =
            [(0.0, lifted), (0.25, geometry.above(from)), (0.6, geometry.above(to)), (0.85, laid)];
        tracks[disc as usize - 1].extend(stops.map(|(share, point)| (time + share * beat, point)));
        time += beat;
    }
    let mut picture = geometry.empty(task(out.lang, puzzle));
    for (disc, mut frames) in (1..).zip(tracks) {
        let (offset, end) = (frames[0].1, frames[frames.len() - 1].1);
        frames.push((time + PAUSE, end));
        let motion = Some(Motion { frames });
        picture.push(Shape::Group(Group {
            shapes: BoardGeometry::disc(disc),
            offset,
            motion,
            key: None,
        }));
    }
    // The moves go with the drawing, so that `check` reads this format too.
    let file = svg::file(&picture);
    writeln!(out, "{}<metadata>", file.trim_end().trim_end_matches("</svg>"))?;
    write_plain(solution, out)?;
    Ok(writeln!(out, "</metadata></svg>")?)
}
